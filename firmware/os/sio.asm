; SIO: carries out the device control block. Unless I/O is to be slow, the host answers at SIOV before this runs.

COMMAND_ON      = $34
COMMAND_OFF     = $3C
MOTOR_ON        = $34
MOTOR_OFF       = $3C
COMMAND_TRIES   = 14
REQUEST_TRIES   = 2
ACK_FRAMES      = 3
DIVISOR_19200   = $28
; DSTATS on entry
TO_DEVICE       = $80
FROM_DEVICE     = $40

        org $EC20
sio     subroutine
        tsx
        stx STACKP
        lda #1
        sta CRITIC
        cld
        cli
        lda DDEVIC
        cmp #TAPE_DEVICE
        bne .device
        jsr tapeRequest
        jmp leaveSio

.device lda #0
        sta CASFLG
        lda #REQUEST_TRIES-1
        sta DRETRY
.again  lda #COMMAND_TRIES-1
        sta CRETRY
.ask    jsr sendCommand
        bpl .taken
        dec CRETRY
        bpl .ask
        bmi .failed
.taken  jsr finishRequest
        bpl leaveSio
.failed dec DRETRY
        bpl .again

leaveSio
        sty STATUS
        sty DSTATS
        jsr silencePort
        ldx #0
        ldy #0
        jsr startTimeOut
        lda #0
        sta CRITIC
        ldy STATUS
        sec
        rts

heedBreak subroutine
        lda BRKKEY
        beq .abort
        rts
.abort  ldx STACKP
        txs
        lda #MOTOR_OFF
        sta PACTL
        sta PBCTL
        ldy #BREAK_ABORT
        sty BRKKEY
        bne leaveSio

sendCommand subroutine
        lda #DIVISOR_19200
        sta AUDF3
        lda #0
        sta AUDF4
        clc
        lda DDEVIC
        adc DUNIT
        sta CDEVIC
        dec CDEVIC
        lda DCOMND
        sta CCOMND
        lda DAUX1
        sta CAUX1
        lda DAUX2
        sta CAUX2
        lda #<CDEVIC
        ldx #<[CDEVIC+4]
        jsr frameInPage2
        lda #COMMAND_ON
        sta PBCTL
sendAndAwaitAck
        ldx #0                          ; a device needs most of a millisecond to get ready
.pause  dex
        bne .pause
        jsr sendFrame
        ldx #0
        ldy #ACK_FRAMES
        jsr startTimeOut

; Reads the device's one byte of answer. Gives a status in Y, and N if that is bad.
awaitAnswer subroutine
        lda #<TEMP
        ldx #<[TEMP+1]
        jsr frameInPage2
        stx NOCKSM
        jsr receiveFrame
        bmi .done
        lda TEMP
        cmp #"A"
        beq .done
        cmp #"C"
        beq .done
        ldy #DEVICE_ERROR
        cmp #"E"
        beq .done
        ldy #DEVICE_REFUSED
.done   lda #0
        sta NOCKSM
        cpy #0
        rts

; A device that reports an error still sends its data.
finishRequest subroutine
        bit DSTATS
        bpl .work
        jsr frameInBuffer
        jsr sendAndAwaitAck
        bmi .done
.work   jsr startDeviceTimeOut
        jsr awaitAnswer
        sty ERRFLG
        bpl .data
        cpy #DEVICE_ERROR
        bne .done
.data   bit DSTATS
        bvc .done
        jsr frameInBuffer
        jsr receiveFrame
        bmi .done
        ldy ERRFLG
.done   cpy #0
        rts

; From A up to X.
frameInPage2
        sta BUFRLO
        stx BFENLO
        lda #2
        sta BUFRHI
        sta BFENHI
        rts

frameInBuffer
        clc
        lda DBUFLO
        sta BUFRLO
        adc DBYTLO
        sta BFENLO
        lda DBUFHI
        sta BUFRHI
        adc DBYTHI
        sta BFENHI
        rts

; DTIMLO counts in 64 frames.
startDeviceTimeOut
        lda DTIMLO
        lsr
        lsr
        tax
        lda DTIMLO
        ror
        ror
        ror
        and #$C0
        tay

; Clears TIMFLG after X (high) and Y (low) frames.
startTimeOut subroutine
        lda #<.expire
        sta CDTMA1
        lda #>.expire
        sta CDTMA1+1
        lda #1
        jsr setTimer
        lda #1
        sta TIMFLG
        rts
.expire lda #0
        sta TIMFLG
        rts

sioInit lda #MOTOR_OFF
        sta PACTL
        sta PBCTL
        lda #3
        sta SSKCTL
        sta SKCTL
        sta SOUNDR
        rts
