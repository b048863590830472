; A landscape of 22 rows that scrolls sideways, with a DLI on every row, a changing font and 40 creatures.

ROWS    = 22
WORLD   = $4000
FONT    = $6000
column  = $3000
line    = $3040
under   = $3080
offset  = own
band    = own+1

begin   lda #>WORLD
        ldx #$24
        jsr scatter
        lda #>column
        ldx #1
        jsr scatter
        lda #>FONT
        sta CHBAS
        lda #<dli
        sta VDSLST
        lda #>dli
        sta VDSLST+1
        lda #$C0
        sta NMIEN
        rts

dli     pha
        txa
        pha
        ldx band
        lda WORLD,x
        sta WSYNC
        sta COLBK
        eor #$84
        sta COLPF0
        inc band
        pla
        tax
        pla
        rti

blank   lda #0
        sta band
        lda tick
        and #3
        eor #3
        sta HSCROL
        cmp #3
        bne scrolled
        inc offset
        lda offset
        and #$7F
        ldx #3*ROWS-3
rows    sta lms+1,x
        dex
        dex
        dex
        bpl rows
scrolled rts

play    jsr wait
        ldx #39
creature jsr locate
        lda under,x
        sta (to),y
        jsr random
        and #3
        tay
        lda column,x
        clc
        adc steps,y
        sta column,x
        lda line,x
        clc
        adc steps+1,y
        sta line,x
        jsr locate
        lda (to),y
        sta under,x
        jsr fold
        txa
        sta (to),y
        dex
        bpl creature
        ldx #127
ripple  lda FONT,x
        lsr
        ror FONT,x
        dex
        bpl ripple
        rts

locate  lda line,x
        and #15
        ora #>WORLD
        sta to+1
        ldy column,x
        rts

steps   .byte 1, 0, 255, 0, 1

dlist   .byte $70, $70, $70
lms
row     set 0
        repeat ROWS
        .byte $D4
        .word WORLD + 256*row
row     set row + 1
        repend
        .byte $42
        .word WORLD
        .byte $41
        .word dlist
