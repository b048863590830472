; P:, which sends a line in frames of 40 bytes. BASIC calls its put directly, so that reads nothing of page zero's IOCB.

PRINTER_DEVICE  = $40
PRINTER_BYTES   = 40

        org $EE78
printerInit
        lda #30
        sta PTIMOT
        rts

        org $EE81
printerStatus subroutine
        jsr askForStatus
        lda #"S"
        ldx #FROM_DEVICE
        jsr printerRequest
        bmi .done
        lda DVSTAT+2
        sta PTIMOT
.done   rts

        org $EE9E
printerRefuse
        rts
printerOpen
        lda #0
        sta PBPNT
        beq printerStatus

        org $EEA7
printerPut subroutine
        ldx PBPNT
        sta PRNBUF,x
        inx
        stx PBPNT
        cmp #EOL
        beq .pad
        cpx #PRINTER_BYTES
        bcs printBuffer
        ldy #SUCCESS
        rts
.pad    cpx #PRINTER_BYTES
        bcs printBuffer
        lda #" "
        sta PRNBUF,x
        inx
        bne .pad

        org $EEDC
printerClose subroutine
        lda #EOL
        ldx PBPNT
        bne printerPut
        ldy #SUCCESS
        rts

printBuffer
        lda #<PRNBUF
        sta DBUFLO
        lda #>PRNBUF
        sta DBUFHI
        lda #PRINTER_BYTES
        sta PBUFSZ
        sta DBYTLO
        lda #0
        sta DBYTHI
        sta PBPNT
        lda #"W"
        ldx #TO_DEVICE

printerRequest
        sta DCOMND
        stx DSTATS
        lda #PRINTER_DEVICE
        sta DDEVIC
        lda #1
        sta DUNIT
        lda #"N"                        ; normal print
        sta DAUX1
        lda PTIMOT
        sta DTIMLO
        jmp SIOV
