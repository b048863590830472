; C:. A record in CASBUF is two bytes to time, a control byte and 128 of data.

RECORD_BYTES    = 131
RECORD_DATA     = CASBUF+3
RECORD_CONTROL  = CASBUF+2
RECORD_USED     = CASBUF+130            ; in a partial record
FULL_RECORD     = $FC
PARTIAL_RECORD  = $FA
LAST_RECORD     = $FE
SYNC_BYTE       = $55
SHORT_GAPS      = $80                   ; in FTYPE and DAUX2
DIVISOR_600     = $05CC

; The XL's ROM has the screen's entries where the 800's has the tape's.
        if XL
TAPE    = $C980
        else
TAPE    = $EF4B
        endif

        org TAPE
tapeRefuse
        rts
tapeOpen subroutine
        lda ICAX2Z
        sta FTYPE
        lda ICAX1Z
        and #READS+WRITES
        cmp #READS
        beq openTapeToRead
        cmp #WRITES
        bne tapeRefuse
        lda #$80
        ldx #2
        bne .open
openTapeToRead
        lda #0
        ldx #1
.open   sta WMODE
        lda #0
        sta BPTR
        sta BLIM
        sta FEOF
        txa
        jsr beepForKey
        bmi .done

        lda #MOTOR_ON
        sta PACTL
        ldx #0
        bit WMODE
        bpl .leader
        jsr startTapeTone
        ldx #2
.leader jsr skipIfPal
        ldy leaderLow,x
        lda leaderHigh,x
        tax
        lda #3
        jsr setTimer
        lda #$FF
        sta CDTMF3
        ldy #SUCCESS
.wait   lda CDTMF3
        beq .done
        lda BRKKEY
        bne .wait
        ldy #BREAK_ABORT
        sty BRKKEY
        jmp stopTape
.done   cpy #0
        rts

; Sounds A times, and waits for a key.
beepForKey
        jsr beep
        lda ICAX1Z                      ; K: must not take it for a forced read
        and #$FE
        sta ICAX1Z
        jmp keyboardGet

; In frames: 9.6 seconds to read and 19.2 to write, each on NTSC and on PAL.
leaderLow
        .byte <576, <480, <1152, <960
leaderHigh
        .byte >576, >480, >1152, >960

        org TAPE+$8B
tapeGet subroutine
        ldy #END_OF_FILE
        bit FEOF
        bmi .done
        ldx BPTR
        cpx BLIM
        bcs .record
        lda RECORD_DATA,x
        inc BPTR
        ldy #SUCCESS
.done   rts
.record jsr readTapeRecord
        bmi .done
        lda #0
        sta BPTR
        ldx #128
        lda RECORD_CONTROL
        cmp #PARTIAL_RECORD
        bne .limit
        ldx RECORD_USED
.limit  stx BLIM
        cmp #LAST_RECORD
        bne tapeGet
        dec FEOF
        bne tapeGet

        org TAPE+$C5
tapePut subroutine
        ldx BPTR
        sta RECORD_DATA,x
        ldy #SUCCESS
        inc BPTR
        bpl .done
        lda #FULL_RECORD
        jmp writeTapeRecord
.done   rts

        org TAPE+$DD
tapeStatus
        ldy #SUCCESS
        rts
tapeClose subroutine
        ldy #SUCCESS
        bit WMODE
        bpl stopTape
        lda BPTR
        beq .last
        sta RECORD_USED
        lda #PARTIAL_RECORD
        jsr writeTapeRecord
        bmi stopTape
.last   lda #0
        ldx #127
.clear  sta RECORD_DATA,x
        dex
        bpl .clear
        lda #LAST_RECORD
        jsr writeTapeRecord
stopTape
        lda #MOTOR_OFF
        sta PACTL
        jsr silencePort
        cpy #0
        rts

readTapeRecord subroutine
        lda #"R"
        ldx #FROM_DEVICE
        bne .request
writeTapeRecord
        sta RECORD_CONTROL
        lda #SYNC_BYTE
        sta CASBUF
        sta CASBUF+1
        lda #0
        sta BPTR
        lda #"W"
        ldx #TO_DEVICE
.request
        sta DCOMND
        stx DSTATS
        lda #TAPE_DEVICE
        sta DDEVIC
        lda #0
        sta DUNIT
        sta DBYTHI
        lda #RECORD_BYTES
        sta DBYTLO
        lda #<CASBUF
        sta DBUFLO
        lda #>CASBUF
        sta DBUFHI
        lda #35
        sta DTIMLO
        lda FTYPE
        sta DAUX2
        jmp SIOV

tapeInit
        lda #<DIVISOR_600
        sta CBAUDL
        lda #>DIVISOR_600
        sta CBAUDH
        rts
