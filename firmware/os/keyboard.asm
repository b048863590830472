; K:, and the interrupts of the keyboard and of BREAK.

NO_KEY          = $FF
PAUSE_KEY       = $9F                   ; CONTROL-1
HELP_KEY        = $11
SHIFTED         = $40
CONTROLLED      = $80
BOUNCE_FRAMES   = 3
FIRST_REPEAT    = 48                    ; frames, as is the next
NEXT_REPEAT     = 6
; In the table of keys
INVERSE_KEY     = $81
CAPS_KEY        = $82                   ; then with SHIFT, and with CONTROL
END_KEY         = $85
LAST_SPECIAL    = $91

        org $F6E2
keyboardGet
        jmp readKey

        org $FC1C
readKey subroutine
        lda ICAX1Z                      ; the editor's "forced read"
        lsr
        lda #EOL
        bcs .typed
.look   lda BRKKEY
        beq .break
        lda CH
        cmp #NO_KEY
        bne .take
        ldx #40                         ; each look at CH costs the host more than this loop does
.rest   dex
        bne .rest
        beq .look
.break  ldy #BREAK_ABORT
        sty BRKKEY
        bne .failed

.take   ldx #NO_KEY
        stx CH
        sta HOLDCH
        tay
        cpy #SHIFTED+CONTROLLED
        bcs .look
        if XL
        lda NOCLIK
        bne .silent
        endif
        jsr keyClick
.silent jsr translateKey
        cmp #$80
        bcc .plain
        cmp #LAST_SPECIAL+1
        bcs .plain
        cmp #END_KEY
        beq .end
        jsr changeMode
        jmp .look
.end    ldy #END_OF_FILE
.failed lda #EOL
        bne .done

.plain  cpy #SHIFTED
        bcs .locked
        cmp #"a"
        bcc .locked
        cmp #"z"+1
        bcs .locked
        tya
        ora SHFLOK
        cmp #SHIFTED+CONTROLLED
        bcs .look
        tay
        jsr translateKey
.locked tax
        and #$7F                        ; the editor's controls have no inverse
        cmp #$7D
        bcs .control
        cmp #$20
        bcs .invert
        cmp #$1B
        bcs .control
.invert txa
        eor INVFLG
        tax
.control
        txa
.typed  ldy #SUCCESS
.done   sta ATACHR
        sty DSTAT
        cpy #0
        rts

translateKey
        if XL
        lda (KEYDEF),y
        else
        lda keyTable,y
        endif
        rts

        if XL
        org $F310
        else
        org $F2B3
        endif
changeMode subroutine
        cmp #INVERSE_KEY
        bne .caps
        lda INVFLG
        eor #$80
        sta INVFLG
        rts
.caps   sec
        sbc #CAPS_KEY
        cmp #3
        bcs .done
        if XL
        tax                             ; there, CAPS alone goes back and forth
        bne .lock
        ldx SHFLOK
        bne .lock
        lda #1
        endif
.lock   lsr
        ror
        ror
        sta SHFLOK
.done   rts

; Sounds the speaker for X half waves, each of A pairs of scan lines. Keeps Y.
buzz    subroutine
        pha
        txa
        and #1
        beq .move
        lda #8
.move   sta CONSOL
        pla
        pha
.pair   pha
        lda VCOUNT
.same   cmp VCOUNT
        beq .same
        pla
        sec
        sbc #1
        bne .pair
        pla
        dex
        bne buzz
        rts

; Programs tell an XL from an 800 by the first byte here.
        org $FCD8
keyClick subroutine
        if XL
        jmp .click
        endif
.click  ldx #8
        lda #4
        jmp buzz

; Sounds A times.
beep    subroutine
        tay
.again  ldx #120
        lda #8
        jsr buzz
        lda RTCLOK+2
        clc
        adc #4
.pause  cmp RTCLOK+2
        bne .pause
        dey
        bne .again
        rts

        org $FB00
keyPressed subroutine
        if XL
        lda KEYDIS
        bne .done
        endif
        lda KBCODE
        cmp CH1
        bne .new
        lda KEYDEL
        bne .held
        lda CH1
.new    cmp #PAUSE_KEY
        bne .key
        lda SSFLAG
        eor #$FF
        sta SSFLAG
        bcs .seen
.key    sta CH1
        jsr storeKey
.seen   lda #BOUNCE_FRAMES
        sta KEYDEL
        lda #0
        sta ATRACT
.held
        if XL
        lda KRPDEL
        else
        lda #FIRST_REPEAT
        endif
        sta SRTIMR
.done   pla
        rti

breakPressed
        lda #0
        sta BRKKEY
        sta SSFLAG
        sta CRSINH
        sta ATRACT
        pla
        rti

        org $F24D
repeatKey subroutine
        if XL
        lda KEYREP
        else
        lda #NEXT_REPEAT
        endif
        sta SRTIMR
        lda KBCODE
        cmp #PAUSE_KEY
        beq .done
storeKey
        if XL
        pha
        and #$3F
        cmp #HELP_KEY
        bne .store
        pla
        sta HELPFG
        rts
.store  pla
        endif
        sta CH
.done   rts

keyboardInit subroutine
        lda #NO_KEY
        sta CH
        sta CH1
        sta BRKKEY
        lda #SHIFTED
        sta SHFLOK
        if XL
        lda #<keyTable
        sta KEYDEF
        lda #>keyTable
        sta KEYDEF+1
        ldx #FIRST_REPEAT
        ldy #NEXT_REPEAT
        lda PALNTS
        beq .set
        ldx #FIRST_REPEAT*5/6
        dey
.set    stx KRPDEL
        sty KEYREP
        endif
        rts

; ATASCII by keyboard code: 64 keys alone, with SHIFT, and with CONTROL. $80 types nothing.
        if XL
        org $FB51
        else
        org $FEFE
        endif
keyTable
        .byte $6C, $6A, $3B, $80, $80, $6B, $2B, $2A, $6F, $80, $70, $75, $9B, $69, $2D, $3D
        .byte $76, $80, $63, $80, $80, $62, $78, $7A, $34, $80, $33, $36, $1B, $35, $32, $31
        .byte $2C, $20, $2E, $6E, $80, $6D, $2F, $81, $72, $80, $65, $79, $7F, $74, $77, $71
        .byte $39, $80, $30, $37, $7E, $38, $3C, $3E, $66, $68, $64, $80, $82, $67, $73, $61
        .byte $4C, $4A, $3A, $80, $80, $4B, $5C, $5E, $4F, $80, $50, $55, $9B, $49, $5F, $7C
        .byte $56, $80, $43, $80, $80, $42, $58, $5A, $24, $80, $23, $26, $1B, $25, $22, $21
        .byte $5B, $20, $5D, $4E, $80, $4D, $3F, $81, $52, $80, $45, $59, $9F, $54, $57, $51
        .byte $28, $80, $29, $27, $9C, $40, $7D, $9D, $46, $48, $44, $80, $83, $47, $53, $41
        .byte $0C, $0A, $7B, $80, $80, $0B, $1E, $1F, $0F, $80, $10, $15, $9B, $09, $1C, $1D
        .byte $16, $80, $03, $80, $80, $02, $18, $1A, $80, $80, $85, $80, $1B, $80, $FD, $80
        .byte $00, $20, $60, $0E, $80, $0D, $80, $81, $12, $80, $05, $19, $9E, $14, $17, $11
        .byte $80, $80, $80, $80, $FE, $80, $7D, $FF, $06, $08, $04, $80, $84, $07, $13, $01
