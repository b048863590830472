; The system's two stages of the vertical blank. The second is left out while CRITIC is set, or IRQs were masked.

        org $E7D1
verticalBlank subroutine
        inc RTCLOK+2
        bne .ticked
        inc ATRACT
        inc RTCLOK+1
        bne .ticked
        inc RTCLOK
.ticked ldx #$FE
        lda #0
        bit ATRACT
        bpl .tint
        stx ATRACT
        ldx #$F6
        lda RTCLOK+1
.tint   stx DRKMSK
        sta COLRSH

        lda CDTMV1
        ora CDTMV1+1
        beq .timed
        ldx #0
        jsr countDown
        bne .timed
        jsr callTimer1
.timed  lda CRITIC
        bne .leave
        tsx
        lda $104,x
        and #$04
        beq secondStage
.leave  jmp leaveBlank

secondStage subroutine
        lda PENV
        sta LPENV
        lda PENH
        sta LPENH
        lda SDLSTH
        sta DLISTH
        lda SDLSTL
        sta DLISTL
        lda SDMCTL
        sta DMACTL
        lda GPRIOR
        sta PRIOR
        cli
        ldx #8
        stx CONSOL
.colour lda PCOLR0,x
        eor COLRSH
        and DRKMSK
        sta COLPM0,x
        dex
        bpl .colour
        lda CHBAS
        sta CHBASE
        lda CHACT
        sta CHACTL

        lda CDTMV2
        ora CDTMV2+1
        beq .flags
        ldx #2
        jsr countDown
        bne .flags
        jsr callTimer2
.flags  ldx #8
.timer  lda CDTMV1,x
        ora CDTMV1+1,x
        beq .next
        jsr countDown
        bne .next
        sta CDTMF3-4,x
.next   dex
        dex
        cpx #4
        bcs .timer

        lda SKSTAT
        and #$04
        bne .keyUp
        lda SRTIMR
        beq .keysDone
        dec SRTIMR
        bne .keysDone
        jsr repeatKey
        jmp .keysDone
.keyUp  lda #0
        sta SRTIMR
        lda KEYDEL
        beq .keysDone
        dec KEYDEL
.keysDone
        jsr readControls
        jmp (VVBLKD)

; Takes one from the running timer at CDTMV1+X. A is 0 if it has run out.
countDown subroutine
        lda CDTMV1,x
        bne .low
        dec CDTMV1+1,x
.low    dec CDTMV1,x
        lda CDTMV1,x
        ora CDTMV1+1,x
        rts

; Programs that only PEEK a timer leave its vector empty.
callTimer1 subroutine
        lda CDTMA1
        ora CDTMA1+1
        beq noTimerRoutine
        jmp (CDTMA1)
callTimer2 subroutine
        lda CDTMA2
        ora CDTMA2+1
        beq noTimerRoutine
        jmp (CDTMA2)
noTimerRoutine
        rts

        if XL
        org $C28A
        else
        org $E905
        endif
leaveBlank
        pla
        tay
        pla
        tax
        pla
        rti

; The XL has two ports, which show again as the third and fourth.
        org $E709
readControls subroutine
        lda PORTA
        tay
        and #$0F
        sta STICK0
        if XL
        sta STICK0+2
        endif
        tya
        lsr
        lsr
        lsr
        lsr
        sta STICK0+1
        if !XL
        lda PORTB
        tay
        and #$0F
        sta STICK0+2
        tya
        lsr
        lsr
        lsr
        lsr
        endif
        sta STICK0+3

        if XL
        ldx #1
        ldy #2
        else
        ldx #3
        ldy #6
        endif
.port   lda TRIG0,x
        sta STRIG0,x
        if XL
        sta STRIG0+2,x
        endif
        lda POT0,y
        sta PADDL0,y
        if XL
        sta PADDL0+4,y
        endif
        lda POT0+1,y
        sta PADDL0+1,y
        if XL
        sta PADDL0+5,y
        endif
        lda STICK0,x                    ; the paddles' buttons are the stick's left and right
        lsr
        lsr
        lsr
        sta PTRIG0+1,y
        if XL
        sta PTRIG0+5,y
        endif
        lda #0
        rol
        sta PTRIG0,y
        if XL
        sta PTRIG0+4,y
        endif
        dey
        dey
        dex
        bpl .port
        sta POTGO
        rts
