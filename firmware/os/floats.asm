; The floating-point package, $D800-$DFFF. Its entries are traps (src/firmware/rom/services.ts), but for those that
; only move bytes: their pointer may lead to ROM or to the chips, which only the 6502 treats rightly.

FLOAT_0         = $D4           ; FR0
FLOAT_1         = $E0           ; FR1
FLOAT_POINTER   = $FC           ; FLPTR
FLOAT_LAST      = 5

; Doubles the word that the conversions keep at $F8 (low) and $F7. Atari BASIC calls this.
        org $DA5A
        clc
        rol $F8
        rol $F7
        rts

        mac pointAtXy
        stx FLOAT_POINTER
        sty FLOAT_POINTER+1
        endm

        mac loadFloat
        ldy #FLOAT_LAST
.next   lda (FLOAT_POINTER),y
        sta {1},y
        dey
        bpl .next
        rts
        endm

        org $DD89
FLD0R   pointAtXy
FLD0P   loadFloat FLOAT_0

        org $DD98
FLD1R   pointAtXy
FLD1P   loadFloat FLOAT_1

        org $DDA7
FST0R   pointAtXy
FST0P   subroutine
        ldy #FLOAT_LAST
.next   lda FLOAT_0,y
        sta (FLOAT_POINTER),y
        dey
        bpl .next
        rts

        org $DDB6
FMOVE   subroutine
        ldx #FLOAT_LAST
.next   lda FLOAT_0,x
        sta FLOAT_1,x
        dex
        bpl .next
        rts

; The constants that BASICs read from here: an exponent, then ten decimal digits.
        org $DE89
LOG10E  hex 3F 4342944819
FONE    hex 40 0100000000

        org $DF66
SQR10   hex 40 0316227766
FHALF   hex 3F 5000000000

; The series for the arctangent, from its highest power down.
        org $DFAE
ATCOEF  hex 3E 1605444900
        hex BE 9568384500
        hex 3F 0268799416
        hex BF 0492789080
        hex 3F 0703152000
        hex BF 0892291244
        hex 3F 1108400911
        hex BF 1428315604
        hex 3F 1999987744
        hex BF 3333333113
FP9S    hex 3F 9999999999
PIOV4   hex 3F 7853981634
