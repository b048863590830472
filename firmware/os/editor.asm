; E: and S:. Whatever may have to wait is here; the rest is done by traps (src/firmware/rom/services.ts), each of
; which returns as RTS does, with the status in Y. This file has $E400-$E41F, $F3E4-$F6E1, $F700-$FAFF and $FCFC-$FCFE.
;
; An entry that others watch is never itself a trap or the top of a loop, so that it is passed once for each call.

TRAP            = $02
BELL            = $FD
BELL_FRAMES     = 30
SPEAKER_BIT     = 8
LOGICAL_COLUMN  = $63           ; LOGCOL
WARNING_COLUMN  = 113           ; where the bell warns that a line is nearly full

        org $E400
EDITRV  .word editorOpen-1, succeed-1, editorGet-1, editorPut-1, succeed-1, refuse-1
        jmp editorInit
        .byte 0
SCRENV  .word screenOpen-1, succeed-1, screenGet-1, screenPut-1, succeed-1, screenSpecial-1
        jmp editorInit
        .byte 0

        org $F3E4
editorInit
        lda #0
        sta BUFCNT
        sta SSFLAG
        rts

        org $F3F6
screenOpen
        jmp trapOpenScreen
        org $F3FC
editorOpen
        jmp trapOpenEditor

        org $F593
screenGet
        jmp trapGetPoint

        org $F5B7
screenPut subroutine
        nop
.held   ldy SSFLAG
        bne .held
        jmp trapPutPoint

        org $F634
succeed ldy #SUCCESS
        rts

        org $F63D
refuse  rts

; Gives the next byte of the line that was entered. If there is none, a line is first typed and edited.
editorGet subroutine
        lda BUFCNT
        bne .take
        jsr trapBeginLine
        bmi .done
.key    lda ICAX1Z              ; bit 0 forces a read, as if RETURN were held down
        lsr
        bcs .enter
        jsr keyboardGet
        cpy #BREAK_ABORT
        bcs .abandon
        cmp #EOL
        beq .enter
        jsr editorPut
        bmi .abandon
        lda LOGICAL_COLUMN
        cmp #WARNING_COLUMN
        bne .key
        jsr ringBell
        jmp .key
.enter  jsr trapEnterLine
        bmi .done
.take   jmp trapTakeByte
.abandon
        jmp trapAbandonLine
.done   rts

        org $F6A4
editorPut subroutine
        nop
.held   ldy SSFLAG
        bne .held
        cmp #BELL
        bne .show
        lda ESCFLG
        ora DSPFLG
        bne .quiet
        jsr ringBell
.quiet  lda #BELL
.show   jmp trapPutText

        org $F700
; The console's speaker moves every eight scan lines. Keeps X.
ringBell subroutine
        txa
        pha
        ldy #BELL_FRAMES
        ldx #0
.line   txa
        and #SPEAKER_BIT
        sta CONSOL
        sta WSYNC
        inx
        bne .line
        dey
        bne .line
        pla
        tax
        rts

; A suspended run keeps its ROM, but is served by the traps of the day: add to this list only at its end.
        org $F718
trapOpenEditor  .byte TRAP
trapOpenScreen  .byte TRAP
trapPutText     .byte TRAP
trapBeginLine   .byte TRAP
trapEnterLine   .byte TRAP
trapTakeByte    .byte TRAP
trapAbandonLine .byte TRAP
trapGetPoint    .byte TRAP
trapPutPoint    .byte TRAP
trapDraw        .byte TRAP
; Every trap goes on to this one, which lets the time of its work pass.
trapTakeTime    .byte TRAP

        org $FCFC
screenSpecial
        jmp trapDraw
