; What runs when there is nothing to run: the screen editor, to type on.

        org $F223
memoPad subroutine
        ldx #<memoTitle
        ldy #>memoTitle
        jsr printLine
.read   lda #GET_BYTES
        sta ICCOM
        ldx #0
        stx ICBLL
        stx ICBLH
        jsr CIOV
        jmp .read

        org $FFC1
memoTitle
        .byte "MEMO PAD", EOL

printLine
        lda #PUT_RECORD

; Gives channel 0 the command in A, with the line at X (low) and Y (high).
callEditor
        sta ICCOM
        stx ICBAL
        sty ICBAH
        ldx #0
        stx ICBLH
        lda #255
        sta ICBLL
        jmp CIOV
