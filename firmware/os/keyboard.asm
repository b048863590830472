        org $F6E2
keyboardGet
keyClick
        rts
CIOV    = $E456
