; SIO's part for the tape: the gap before a record, and the speed of one that is read.

        if XL
        org $C100
        else
        org $F0BB
        endif
tapeRequest subroutine
        sta CASFLG
        ldx #0
        bit DSTATS
        bpl .gap
        jsr startTapeTone
        ldx #4
.gap    bit DAUX2
        bpl .time
        inx
        inx
.time   jsr skipIfPal
        ldy gapFrames,x
        ldx #0
        jsr startTimeOut
        lda #MOTOR_ON
        sta PACTL
.wait   jsr heedBreak
        lda TIMFLG
        bne .wait

        jsr frameInBuffer
        bit DSTATS
        bpl .read
        jsr sendFrame
        ldy #SUCCESS
        bne .stop
.read   jsr startDeviceTimeOut
        jsr receiveRecord
.stop   bit DAUX2
        bmi .done
        lda #MOTOR_OFF
        sta PACTL
.done   rts

; Before reading and before writing: long and then short, each on NTSC and on PAL.
gapFrames
        .byte 120, 100, 10, 8, 180, 150, 15, 13

skipIfPal subroutine
        lda PAL
        and #$0E
        bne .done
        inx
.done   rts

startTapeTone
        lda #TAPE_DEVICE
        sta DDEVIC
        lda #<DIVISOR_600
        sta AUDF3
        lda #>DIVISOR_600
        sta AUDF4
        jsr enableSending
        lda #0                          ; there is nothing to send yet
        jmp selectIrq

; The first two bytes change level at each of their 20 bits. Sixteen of those are timed by VCOUNT, which counts in 228
; cycles, and half a bit is POKEY's divisor plus 7. So the divisor is 7 1/8 times the count, less 7.
receiveRecord subroutine
        lda #$10
        sta SAVIO
        jsr awaitEdge
        bcs .late
        lda #0
        sta TIMER2
        sta TIMER2+1
        ldy #16
.bit    jsr awaitEdge
        bcs .late
        adc TIMER2
        sta TIMER2
        bcc .counted
        inc TIMER2+1
.counted
        dey
        bne .bit
        jsr setTapeSpeed

        ldy #3
.rest   jsr awaitEdge
        bcs .late
        dey
        bne .rest
        sty SKCTL                       ; drops the byte that POKEY may have begun
        ldx #2
.sync   lda #SYNC_BYTE
        sta (BUFRLO),y
        jsr stepFrame
        dex
        bne .sync
        lda #SYNC_BYTE*2
        sta CHKSUM
        jmp receiveRest
.late   ldy #TIMED_OUT
        rts

setTapeSpeed subroutine
        lda TIMER2+1
        sta TEMP1
        lda TIMER2
        ldx #3
.eighth lsr TEMP1
        ror
        dex
        bne .eighth
        sec
        sbc #7
        ldx #0
        bcs .whole
        dex
.whole  stx CBAUDH
        ldx #7
.add    clc
        adc TIMER2
        pha
        lda CBAUDH
        adc TIMER2+1
        sta CBAUDH
        pla
        dex
        bne .add
        sta CBAUDL
        sta AUDF3
        lda CBAUDH
        sta AUDF4
        rts

; Waits for the line to leave the level in SAVIO. Gives the VCOUNTs since the last edge, or the carry for a time-out.
awaitEdge subroutine
        jsr heedBreak
        sec
        lda TIMFLG
        beq .done
        lda SKSTAT
        and #$10
        cmp SAVIO
        beq awaitEdge
        sta SAVIO
        lda VCOUNT
        tax
        sec
        sbc TIMER1
        stx TIMER1
        bcs .timed
        pha
        ldx #0
        jsr skipIfPal
        pla
        adc .frameCounts,x
.timed  clc
.done   rts
.frameCounts
        .byte 131, 156
