; The documented tables and vectors, and the bytes by which programs tell the machine. Each file of this folder places
; itself. Where an address looks arbitrary, it is the one that Atari's ROM has, and that programs call or keep.

        org $E420
KEYBDV  .word succeed-1, succeed-1, keyboardGet-1, refuse-1, succeed-1, refuse-1
        jmp keyboardInit
        .byte 0
PRINTV  .word printerOpen-1, printerClose-1, printerRefuse-1, printerPut-1, printerStatus-1, printerRefuse-1
        jmp printerInit
        .byte 0
CASETV  .word tapeOpen-1, tapeClose-1, tapeGet-1, tapePut-1, tapeStatus-1, tapeRefuse-1
        jmp tapeInit
        .byte 0

DISKIV  jmp diskInit
DSKINV  jmp diskRequest
CIOV    jmp cioEntry
SIOV    jmp sioEntry
SETVBV  jmp setTimerEntry
SYSVBV  jmp blankEntry
XITVBV  jmp leaveBlank
SIOINV  jmp sioInit
SENDEV  jmp enableSending
INTINV  jmp interruptsInit
CIOINV  jmp cioInit
BLKBDV  jmp memoPad
WARMSV  jmp warmStart
COLDSV  jmp coldStart
RBLOKV  jmp readTapeRecord
CSOPIV  jmp openTapeToRead
        if XL
PUPDIV  jmp memoPad
SLFTSV  jmp memoPad
PHENTV  jmp addHandler
PHULNV  jmp noPeripheralHandler
PHINIV  jmp noPeripheralHandler
GPDVV   .word noDevice-1, noDevice-1, noDevice-1, noDevice-1, noDevice-1, noDevice-1
        jmp refuse
        .byte 0
        org $C44B
        endif

; VDSLST to VVBLKD
firstVectors
        .word ignoreNmi, ignoreIrq, ignoreIrq, ignoreIrq, keyEntry, serialInput, serialOutput, serialDone
        .word ignoreIrq, ignoreIrq, ignoreIrq, irqEntry, 0, 0, 0, 0, 0, blankEntry, leaveBlank
FIRST_VECTOR_BYTES = . - firstVectors

        if XL
        org $C000
        .byte $11, $92                          ; where Atari's has a checksum
        .byte $10, $05, $83, 0, "BB", 0, 0, 1, 2 ; the date, part and revision that programs take for an 800XL's
        org $FFEE
        .byte $10, $05, $83, 2, "BB", 0, 0, 1, 2, $8C, $6C
        else
        org $FFF7
        .byte $FF, $F3, $E6                     ; OS B
        endif

        org $FFFA
        .word nmi, reset, irq
