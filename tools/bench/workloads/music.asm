; Draws lines on a four-colour bitmap without a pause, while the vertical blank plays four voices.

BITMAP  = $4010
TUNE    = $3000
rowLow  = $3100
rowHigh = $3200
x0      = own
y0      = own+1
slope   = own+2
error   = own+3
ink     = own+4
beat    = own+5
volume  = own+8

begin   lda #>TUNE
        ldx #1
        jsr scatter
        lda #<BITMAP
        ldy #>BITMAP
        ldx #0
table   sta rowLow,x
        pha
        tya
        sta rowHigh,x
        pla
        clc
        adc #40
        bcc same
        iny
same    inx
        bne table
        rts

blank   ldx #6
voice   lda tick
        and tempo,x
        bne fade
        inc beat
        lda #$1F
        sta volume,x
        ldy beat
        lda TUNE,y
        ora #$20
        sta volume+1,x
fade    lda tick
        and #1
        clc
        adc volume+1,x
        sta AUDF1,x
        lda volume,x
        beq silent
        dec volume,x
silent  lsr
        ora timbre,x
        sta AUDC1,x
        dex
        dex
        bpl voice
        rts

play    jsr random
        and #$3F
        sta y0
        jsr random
        sta slope
        and #3
        tax
        lda inks,x
        sta ink
        lda #159
        sta x0
plot    ldx y0
        lda rowLow,x
        sta to
        lda rowHigh,x
        sta to+1
        lda x0
        and #3
        tax
        lda x0
        lsr
        lsr
        tay
        lda pixels,x
        and ink
        eor (to),y
        sta (to),y
        lda slope
        lsr
        clc
        adc error
        sta error
        bcc level
        inc y0
level   dec x0
        bne plot
        lda (to),y
        eor y0
        jmp fold

tempo   .byte 7, 0, 15, 0, 31, 0, 3
timbre  .byte $A0, 0, $A0, 0, $C0, 0, $80
inks    .byte $55, $AA, $FF, $66
pixels  .byte $C0, $30, $0C, $03

dlist   .byte $70, $70, $70, $4E
        .word BITMAP
        ds 101, $0E
        .byte $4E
        .word $5000
        ds 89, $0E
        .byte $41
        .word dlist
