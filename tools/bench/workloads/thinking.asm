; Thinks without a pause under a text screen, as a chess program does: it sorts moves and multiplies out their scores.

SCREEN  = $4000
MOVES   = $3000
product = own
factor  = own+2
item    = own+3

begin   lda #>SCREEN
        ldx #4
        jmp scatter

blank   rts

play    ldx #63
deal    jsr random
        sta MOVES,x
        dex
        bpl deal
        ldx #1
sort    lda MOVES,x
        sta item
        txa
        tay
sink    lda MOVES-1,y
        cmp item
        bcc settle
        sta MOVES,y
        dey
        bne sink
settle  lda item
        sta MOVES,y
        inx
        cpx #64
        bne sort
        ldx #62
score   lda MOVES,x
        ldy MOVES+1,x
        jsr multiply
        jsr fold
        dex
        bpl score
        ldy round
        sta SCREEN,y
        rts

multiply sta product
        sty factor
        lda #0
        ldy #8
        lsr product
step    bcc skip
        clc
        adc factor
skip    ror
        ror product
        dey
        bne step
        rts

dlist   .byte $70, $70, $70, $42
        .word SCREEN
        ds 23, $02
        .byte $41
        .word dlist
