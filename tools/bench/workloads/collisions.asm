; Four players and four missiles bounce about a playfield. Every collision register is read in every frame.

AREA    = $4000
SCREEN  = $5000
FONT    = $5400
across  = own
down    = own+8
speed   = own+16
drift   = own+24
hits    = $3000

begin   lda #>SCREEN
        ldx #8
        jsr scatter
        ldx #0
thin    lda SCREEN,x
        and #$13
        sta SCREEN,x
        sta SCREEN+$100,x
        sta SCREEN+$200,x
        inx
        bne thin
        ldx #31
place   jsr random
        sta across,x
        sta PCOLR0
        dex
        bpl place
        lda #>FONT
        sta CHBAS
        lda #>AREA
        sta PMBASE
        lda #$3E
        sta SDMCTL
        lda #3
        sta GRACTL
        lda #$11
        sta GPRIOR
        rts

; The collisions of the frame just gone are kept for `play`.
blank   ldx #15
keep    lda HPOSP0,x
        and #15
        sta hits,x
        dex
        bpl keep
        sta HITCLR
        ldx #7
show    lda across,x
        and #$7F
        clc
        adc #56
        sta HPOSP0,x
        dex
        bpl show
        lda hits+4
        ora #$A0
        sta AUDC1
        lda across
        sta AUDF1
        rts

play    jsr wait
        ldx #7
object  lda pages,x
        sta to+1
        lda down,x
        and #$7F
        clc
        adc #48
        sta to
        ldy #23
erase   lda masks,x
        eor #$FF
        and (to),y
        sta (to),y
        dey
        bpl erase
        jsr random
        jsr fold
        cmp #240
        bcc straight
        sta speed,x
        lsr
        sta drift,x
straight lda speed,x
        and #3
        sec
        sbc #1
        adc across,x
        sta across,x
        lda drift,x
        and #3
        sec
        sbc #2
        adc down,x
        sta down,x
        and #$7F
        clc
        adc #48
        sta to
        ldy #23
draw    lda FONT,y
        and masks,x
        ora (to),y
        sta (to),y
        dey
        bpl draw
        lda hits,x
        ora hits+8,x
        beq missed
        inc SCREEN+$398,x
missed  dex
        bpl object
        rts

pages   .byte >AREA+$400, >AREA+$500, >AREA+$600, >AREA+$700, >AREA+$300, >AREA+$300, >AREA+$300, >AREA+$300
masks   .byte $FF, $FF, $FF, $FF, $03, $0C, $30, $C0

dlist   .byte $70, $70, $70, $44
        .word SCREEN
        ds 22, $04
        .byte $02, $41
        .word dlist
