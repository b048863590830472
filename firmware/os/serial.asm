; Moves one frame, from BUFRLO up to BFENLO, over the serial port by POKEY's interrupts.

INPUT_IRQ       = $20
OUTPUT_IRQ      = $10
DONE_IRQ        = $08
; Modes of SKCTL
RECEIVING       = $10
SENDING         = $20
TWO_TONES       = $08
TAPE_DEVICE     = $60

        org $EA90
serialOutput subroutine
        tya
        pha
        jsr stepFrame
        bcc .byte
        lda CHKSNT
        bne .last
        dec CHKSNT
        lda CHKSUM
        sta SEROUT
        jmp .done
.last   lda POKMSK                      ; the checksum is on its way out
        ora #DONE_IRQ
        sta POKMSK
        sta IRQEN
        bne .done
.byte   jsr sendByte
.done   pla
        tay
        pla
        rti

        org $EACF
serialDone subroutine
        lda CHKSNT
        sta XMTDON
        lda POKMSK
        and #255-DONE_IRQ
        sta POKMSK
        sta IRQEN
        pla
        rti

sendByte
        ldy #0
        lda (BUFRLO),y
        sta SEROUT
addToChecksum
        clc
        adc CHKSUM
        adc #0
        sta CHKSUM
        rts

; Sets the carry at the end of the frame.
stepFrame subroutine
        inc BUFRLO
        bne .compare
        inc BUFRHI
.compare
        lda BUFRLO
        cmp BFENLO
        lda BUFRHI
        sbc BFENHI
        rts

        org $EB0F
serialInput subroutine
        tya
        pha
        lda SKSTAT
        sta SKRES
        bmi .framed
        ldy #FRAMING_ERROR
        sty STATUS
.framed and #$20
        bne .inTime
        ldy #OVERRUN
        sty STATUS
.inTime lda RECVDN
        bne .done
        lda SERIN
        ldy BUFRFL
        bne .check
        sta (BUFRLO),y
        jsr addToChecksum
        jsr stepFrame
        bcc .done
        lda NOCKSM
        bne .whole
        dec BUFRFL
        bne .done
.check  cmp CHKSUM
        beq .whole
        ldy #BAD_CHECKSUM
        sty STATUS
.whole  dec RECVDN
        lda #0
        sta NOCKSM
.done   pla
        tay
        pla
        rti

sendFrame subroutine
        jsr enableSending
        lda #0
        sta CHKSUM
        sta CHKSNT
        sta XMTDON
        sei
        jsr sendByte
        cli
.wait   jsr heedBreak
        lda XMTDON
        beq .wait
        lda #0
        beq selectIrq

; Gives the status in Y and STATUS. The caller has set the time-out going.
receiveFrame subroutine
        lda #0
        sta CHKSUM
receiveRest
        lda #0
        sta BUFRFL
        sta RECVDN
        lda #SUCCESS
        sta STATUS
        jsr enableReceiving
        lda #COMMAND_OFF
        sta PBCTL
.wait   jsr heedBreak
        lda RECVDN
        bne .done
        lda TIMFLG
        bne .wait
        lda #TIMED_OUT
        sta STATUS
.done   ldy STATUS
        rts

enableReceiving
        lda #RECEIVING
        jsr setPortMode
        sta SKRES
        lda #INPUT_IRQ
        bne selectIrq

enableSending subroutine
        lda #SENDING
        ldx DDEVIC
        cpx #TAPE_DEVICE
        bne .mode
        lda #5                          ; 5,327 Hz for a mark and 3,995 Hz for a space
        sta AUDF1
        lda #7
        sta AUDF2
        lda #SENDING+TWO_TONES
.mode   jsr setPortMode
        lda #OUTPUT_IRQ

; Enables the serial interrupt in A, and no other.
selectIrq
        eor POKMSK
        and #INPUT_IRQ+OUTPUT_IRQ+DONE_IRQ
        eor POKMSK
        sta POKMSK
        sta IRQEN
        rts

setPortMode subroutine
        eor SSKCTL
        and #$F8
        eor SSKCTL
        sta SSKCTL
        sta SKCTL
        ldx #$28                        ; channels 3 and 4 as one, at the machine's clock
        stx AUDCTL
        ldx #$A0
        stx AUDC3
        ldy SOUNDR
        beq .volume
        ldx #$A8
.volume stx AUDC4
        and #TWO_TONES
        bne .tones
        ldx #$A0
.tones  stx AUDC1
        stx AUDC2
        rts

silencePort subroutine
        lda #0
        sta AUDC1
        sta AUDC2
        sta AUDC3
        sta AUDC4
        beq selectIrq
