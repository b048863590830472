; What the four game-like programs share. Each gives `begin`, `play`, `blank` and `dlist`.
; `play` is called over and over, and folds what it does into `sum`. Round 1,024 leaves the sum at $0600, so that two
; emulators can be seen to have done the same work.

VDSLST  = $0200
SDMCTL  = $022F
SDLSTL  = $0230
GPRIOR  = $026F
PCOLR0  = $02C0
CHBAS   = $02F4
HPOSP0  = $D000
HPOSM0  = $D004
COLPM0  = $D012
COLPF0  = $D016
COLPF2  = $D018
COLBK   = $D01A
GRACTL  = $D01D
HITCLR  = $D01E
AUDF1   = $D200
AUDC1   = $D201
AUDCTL  = $D208
SKCTL   = $D20F
HSCROL  = $D404
PMBASE  = $D407
WSYNC   = $D40A
NMIEN   = $D40E
SETVBV  = $E45C
XITVBV  = $E462
RESULT  = $0600

tick    = $80
round   = $81
sum     = $83
seed    = $85
from    = $87
to      = $89
count   = $8B
own     = $90

start   lda #0
        ldx #$4F
wipe    sta $80,x
        dex
        bpl wipe
        sta AUDCTL
        lda #3
        sta SKCTL
        sta seed
        lda #<dlist
        sta SDLSTL
        lda #>dlist
        sta SDLSTL+1
        jsr begin
        ldy #<vbi
        ldx #>vbi
        lda #7
        jsr SETVBV
forever jsr play
        inc round
        bne forever
        inc round+1
        lda round+1
        cmp #4
        bne forever
        lda RESULT+2
        bne forever
        lda sum
        sta RESULT
        lda sum+1
        sta RESULT+1
        inc RESULT+2
        jmp forever

vbi     inc tick
        jsr blank
        jmp XITVBV

; Waits for the next frame.
wait    lda tick
waiting cmp tick
        beq waiting
        rts

; Folds A into the sum.
fold    clc
        adc sum
        sta sum
        eor sum+1
        rol
        sta sum+1
        rts

; A 16-bit shift register, eight steps at a time. Keeps X and Y.
random  lda #8
        sta count
        lda seed
shift   asl
        rol seed+1
        bcc shifted
        eor #$39
shifted dec count
        bne shift
        sta seed
        rts

; Fills X pages from page A with random bytes.
scatter sta to+1
        ldy #0
        sty to
strew   jsr random
        sta (to),y
        iny
        bne strew
        inc to+1
        dex
        bne strew
        rts
