; E: and S:, and the floating-point package. This file has $D800-$DFFF, $E400-$E41F, $F3E4-$F6E1, $F700-$FAFF and
; $FCFC-$FCFE. It may call keyboardGet (K:'s get), keyClick, and CIOV.

        org $E400
EDITRV  .word editorOpen-1, succeed-1, editorGet-1, editorPut-1, succeed-1, refuse-1
        jmp editorInit
        .byte 0
SCRENV  .word screenOpen-1, succeed-1, screenGet-1, screenPut-1, succeed-1, screenSpecial-1
        jmp editorInit
        .byte 0

        org $F3E4
editorInit
        rts
        org $F3F6
screenOpen
        jmp succeed
        org $F3FC
editorOpen
        jmp succeed
        org $F593
screenGet
        jmp succeed
        org $F5B7
screenPut
        jmp succeed
        org $F634
succeed ldy #SUCCESS
        rts
        org $F63D
refuse  rts
editorGet
        jmp keyboardGet
        org $F6A4
editorPut
        jmp succeed
        org $FCFC
screenSpecial
        rts
