; Undocumented addresses in Atari's ROMs that programs jump to.

        org $E4C4
        jmp cio
        org $E706
        jmp dispatchIrq
        org $E7AE
        jmp verticalBlank
        org $E8ED
        jmp setTimer
        org $E912                       ; OS A's
        jmp setTimer
        org $E93E                       ; OS A's
        jmp leaveBlank
        org $E959
        jmp sio
        org $FFBE
        jmp keyPressed

        if XL

cioEntry        = cio
irqEntry        = $C030
blankEntry      = $C0E2
setTimerEntry   = $C272
sioEntry        = $C933
keyEntry        = $FC19

        org irqEntry
        jmp dispatchIrq
        org blankEntry
        jmp verticalBlank
        org setTimerEntry
        jmp setTimer
        org $C290
        jmp warmStart
        org $C2AA
        jmp reset
        org $C2C8
        jmp coldStart
        org $C642
        jmp printLine
        org $C6B3
        jmp diskRequest
        org sioEntry
        jmp sio
        org $C971
        jmp sio
        org $EF8E                       ; S:'s open
        lda ICAX2Z
        and #$0F                        ; $EF90 and $EF92: GRAPHICS, with the mode in A
        bne openMode
        jmp editorOpen                  ; $EF94
        org $EF9C
openMode
        sta ICAX2Z
        jmp screenOpen
        org $F180
        jmp screenGet
        org $F18F                       ; LOCATE, into A
        ldy #0
        beq atCursor
        org $F1A4
        jmp screenPut
        org $F1D8                       ; PLOT, of ATACHR
        ldy #1

; Reads a point if Y is 0, or else writes it, and leaves the cursor where it is.
atCursor subroutine
        ldx #2
.save   lda ROWCRS,x
        pha
        dex
        bpl .save
        tya
        beq .read
        lda ATACHR
        jsr screenPut
        jmp .back
.read   jsr screenGet
.back   tax
        pla
        sta ROWCRS
        pla
        sta COLCRS
        pla
        sta COLCRS+1
        txa
        rts

        org $F24A
        jmp editorGet
        org $F2B0
        jmp editorPut
        org $F2F8                       ; a key, but not one that was pressed before
        lda #NO_KEY
        sta CH
        jmp keyboardGet
        org $F302
        jmp keyboardGet
        org $F556
        jmp ringBell
        org $F983
        jmp keyClick
        org $F9C2
        jmp screenSpecial
        org keyEntry
        jmp keyPressed
        org $FD8D
        jmp readTapeRecord
        org $FDFC
        jmp beepForKey

        else

cioEntry        = $E4C4
irqEntry        = $E706
blankEntry      = $E7AE
setTimerEntry   = $E8ED
sioEntry        = $E959
keyEntry        = $FFBE

        endif
