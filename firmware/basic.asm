; The built-in BASIC's cartridge. The interpreter is TypeScript (src/basic), and works while the 6502 stands at a trap:
; a JAM with a hook on it. These are the ways in, and the ways out to whatever must be real 6502.
; Suspended runs hold these addresses, so none may move.

        processor 6502

JAM     = $02
FR0     = $D4
ICPTL   = $0346
CIOV    = $E456
NOT_SUPPORTED = 146

; The cartridge's start, which keeps the program if the operating system says that the start is a warm one.
        org $A000
start   cld
        ldx #$FF
        txs
trapStart
        .byte JAM

; Machine code jumps to these in Atari's BASIC: for NEW, and for READY.
        org $A00C
        ldx #$FF
        txs
trapNew .byte JAM

        org $A04D
        ldx #$FF
        txs
trapReady
        .byte JAM

; Programs PEEK this to tell the revision: C.
        org $A8E2
        .byte 234

        org $BFC0
callCio jsr CIOV
        jmp returned

; A is the byte and X the IOCB. Like Atari's BASIC, this goes straight through the IOCB's put vector.
callPut jsr putByte
        jmp returned
putByte tay
        lda ICPTL+1,x
        pha
        lda ICPTL,x
        pha
        tya
        ldy #NOT_SUPPORTED
        rts

; The return address, the arguments and their count are on the stack.
callUsr jmp (FR0)

        org $BFF0
returned
        cld
trapRun .byte JAM
initialise
        rts

        org $BFFA
        .word start
        .byte 0                 ; A cartridge is in.
        .byte %00000101         ; Boot a disk first, and then start the cartridge.
        .word initialise
