; A very small operating system for the 800, with its tables in the documented places. It shows one row of text,
; colours every scan line from RANDOM, and echoes keys. W writes sector 4 of drive 1, J jams, and P, B and X ask for
; a PAL machine, for banks and for the XL's ROM. G goes to a test's own code at $3000.

        processor 6502
column  = $55
CH      = $2fc
DCB     = $300
SIOV    = $e459
screen  = $2000

        org $d800
reset   ldx #$ff
        txs
        stx CH
        lda #3
        sta $232                ; SSKCTL
        sta $d20f               ; SKCTL: scan the keyboard
        lda #$40
        sta $10                 ; POKMSK
        sta $2be                ; SHFLOK: capitals
        sta $d20e               ; IRQEN: keys
        sta $d40e               ; NMIEN: vertical blank
        lda #$3c
        sta $d303               ; PBCTL: reach the port
        lda #$22
        sta $d400               ; DMACTL
        lda #$d8
        sta $d409               ; CHBASE: this code serves as a font
        lda #$0e
        sta $d017
        cli
main    jsr getKey
        jsr put
        cmp #$2e                ; W
        beq write
        cmp #$01                ; J
        beq jam
        cmp #$0a                ; P
        beq pal
        cmp #$16                ; X
        beq xl
        cmp #$3d                ; G
        beq go
        cmp #$15                ; B
        bne main
        lda #$e3
        sta $d301
        bne main
go      jmp $3000
jam     .byte $02
xl      jmp $c000
pal     lda $d40b
        cmp #150
        bne pal
write   ldx #11
copy    lda request,x
        sta DCB,x
        dex
        bpl copy
        ldx #2
link    lda fileEnd,x
        sta screen+125,x
        dex
        bpl link
        jsr SIOV
        jmp main
request .byte $31,1,"W",$80,<screen,>screen,7,0,128,0,4,0
fileEnd .byte 0,0,2

getKey  lda $d20a
        sta $d40a
        sta $d01a
        lda CH
        cmp #$ff
        beq getKey
        ldx #$ff
        stx CH
        rts

; Shows a keyboard code as the screen code of the same number.
put     ldx column
        sta screen,x
        inc column
none    rts

irq     pha
        lda #0
        sta $d20e
        lda #$40
        sta $d20e
        lda $d209
        sta CH
        pla
        rti

nmi     pha
        lda #<list
        sta $d402
        lda #>list
        sta $d403
        pla
        rti

list    .byte $70,$70,$70,$42,<screen,>screen,$41,<list,>list

        org $e400
        .word none-1,none-1,none-1,put-1
        org $e424
        .word getKey-1
        org SIOV
        rts
        org $fffa
        .word nmi,reset,irq
