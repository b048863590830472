; The floating-point package, $D800-$DFFF. Its entries are traps (src/firmware/rom/services.ts), which need no code.

; Doubles the word at $F7, which has its high byte first. Atari BASIC calls this.
        org $DA5A
        asl $F8
        rol $F7
        rts

; The constants that BASICs read from here, as in src/firmware/float/coefficients.ts: an exponent and ten digits.

        org $DE4D
P10COF  hex 3D 1794190000
        hex 3D 5733050000
        hex 3E 0554766200
        hex 3E 3219622700
        hex 3F 0168603036
        hex 3F 0732032741
        hex 3F 2543345675
        hex 3F 6627373050
        hex 40 0115129255
        hex 3F 9999999999
LOG10E  hex 3F 4342944819
FONE    hex 40 0100000000

        org $DF66
SQR10   hex 40 0316227766
FHALF   hex 3F 5000000000
LGCOEF  hex 3F 4915571108
        hex BF 5170494708
        hex 3F 3920576195
        hex BF 0439630355
        hex 3F 1009301264
        hex 3F 0939080460
        hex 3F 1242584742
        hex 3F 1737120608
        hex 3F 2895297117
        hex 3F 8685889644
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
