; From the 6502's two interrupts to the vectors in page two. An IRQ's handler finds A pushed, a vertical blank's A, X
; and Y, and a display list's nothing.

        if XL
        org $C0CD
        else
        org $E78F
        endif
ignoreIrq
        pla
ignoreNmi
        rti

        org $E791
nmi     subroutine
        bit NMIST                       ; programs count on these 11 cycles to a DLI
        bpl .blank
        jmp (VDSLST)
.blank
        if XL
        cld
        pha
        else
        pha
        lda NMIST
        and #$20
        bne .reset
        endif
        txa
        pha
        tya
        pha
        sta NMIRES
        jmp (VVBLKI)
        if !XL
.reset  jmp WARMSV
        endif

; Acknowledges one of POKEY's interrupts, and goes through its vector.
        mac SERVE
        lda #255-{1}
        sta IRQEN
        lda POKMSK
        sta IRQEN
        jmp ({2})
        endm

        org $E95C
irq
        if XL
        cld
        endif
        jmp (VIMIRQ)

dispatchIrq subroutine
        pha
        lda #$20
        bit IRQST
        bne .notInput
        SERVE $20, VSERIN
.notInput
        lda #$10
        bit IRQST
        bne .notOutput
        SERVE $10, VSEROR
.notOutput
        lda POKMSK                      ; this one shows in IRQST even while it is disabled
        and #$08
        beq .notDone
        bit IRQST
        bne .notDone
        SERVE $08, VSEROC
.notDone
        lda IRQST
        lsr
        bcs .notTimer1
        SERVE $01, VTIMR1
.notTimer1
        lsr
        bcs .notTimer2
        SERVE $02, VTIMR2
.notTimer2
        lsr
        bcs .notTimer4
        SERVE $04, VTIMR4
.notTimer4
        bit IRQST
        bvs .notKey
        SERVE $40, VKEYBD
.notKey bmi .notBreak
        SERVE $80, BRKKY
.notBreak
        bit PACTL
        bpl .notProceed
        lda PORTA
        jmp (VPRCED)
.notProceed
        bit PBCTL
        bpl .notPia
        lda PORTB
        jmp (VINTER)
.notPia txa
        pha
        tsx
        lda $103,x                      ; the pushed P, whose B flag tells of a BRK
        and #$10
        cmp #$10
        pla
        tax
        bcc .unknown
        jmp (VBREAK)
.unknown
        pla
        rti

interruptsInit subroutine
        lda #$40
        sta NMIEN
        if XL
        lda TRIG3
        sta GINTLK
        endif
        rts

; SETVBV: sets timer or vector A (1-7) to X (high) and Y (low).
setTimer subroutine
        php
        sei
        asl
        sta INTEMP
        txa
        pha
        ldx INTEMP
.wait   lda VCOUNT                      ; so that no vertical blank comes between the two stores
        cmp #123
        beq .wait
        cmp #124
        beq .wait
        pla
        sta CDTMV1-1,x
        tya
        sta CDTMV1-2,x
        plp
        rts
