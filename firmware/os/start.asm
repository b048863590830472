; Cold and warm start, as far as the boot.

BASIC_OFF       = $02                   ; in PORTB
START_KEY       = $01                   ; in CONSOL
OPTION_KEY      = $04
; What a start clears: all of RAM, only the system's variables, or nothing that power-on has not
COLD            = 0
WARM            = $FF
POWER_ON        = 1

        if XL
        org $EFB0
        else
        org $FD00
        endif
reset   subroutine
        sei
        if XL
        cld
        ldx #2
.sign   lda PUPBT1,x
        cmp warmSignature,x
        bne .cold
        dex
        bpl .sign
        lda TRIG3
        cmp GINTLK
        bne .cold
        jsr sumCartridge
        cmp CARTCK
        beq warmStart
        endif
.cold   lda #0                          ; this machine's RAM comes up clear, and page two never is again
        tax
.used   ora $0200,x
        inx
        bne .used
        ldy #POWER_ON
        tax
        beq start
        bne coldStart

warmStart
        ldy #WARM
        lda COLDST
        beq start
coldStart
        ldy #COLD

start   subroutine
        sei
        cld
        ldx #$FF
        txs
        if XL
        lda TRIG3
        beq .chips
        endif
        jsr lookForCartridge
        bne .chips
        bit CARTFG
        bpl .chips
        jmp (CARTAD)                    ; a diagnostic cartridge

.chips  lda #0
        ldx #$1F
.chip   sta $D400,x
        sta $D000,x
        sta $D200,x
        dex
        bpl .chip
        jsr initPorts

        jsr sizeRam
        tya
        bmi .warm
        bne .vacant
        jsr clearRam
.vacant lda #0
        tay
.zero   sta $00,y
        iny
        bne .zero
        dec COLDST
        lda #<memoPad
        sta DOSVEC
        lda #>memoPad
        sta DOSVEC+1
        bne .variables

.warm   sta WARMST
        lda #0
        tay
.page   sta $0200,y
        if XL
        cpy #$ED                        ; the rest of page three outlasts RESET
        bcs .kept
        endif
        sta $0300,y
.kept   iny
        bne .page
        ldy #$6F
.low    sta $10,y
        dey
        bpl .low

.variables
        stx RAMSIZ
        stx RAMTOP
        stx MEMTOP+1
        lda #$07
        sta MEMLO+1
        lda #2
        sta LMARGN
        lda #39
        sta RMARGN
        ldx #FIRST_VECTOR_BYTES-1
.vector lda firstVectors,x
        sta VDSLST,x
        dex
        bpl .vector
        lda #<breakPressed
        sta BRKKY
        lda #>breakPressed
        sta BRKKY+1
        ldx #FIRST_HANDLER_BYTES-1
.device lda firstHandlers,x
        sta HATABS,x
        dex
        bpl .device
        if XL
        jsr initXl
        endif

        jsr EDITRV+12
        jsr SCRENV+12
        jsr KEYBDV+12
        jsr PRINTV+12
        jsr CASETV+12
        jsr CIOINV
        jsr SIOINV
        jsr DISKIV
        lda #$C0
        sta POKMSK
        sta IRQEN
        sta NMIRES
        jsr INTINV
        lda CONSOL
        and #START_KEY
        eor #START_KEY
        sta CKEY
        cli
        jmp boot

firstHandlers
        .byte "P", <PRINTV, >PRINTV, "C", <CASETV, >CASETV, "E", <EDITRV, >EDITRV
        .byte "S", <SCRENV, >SCRENV, "K", <KEYBDV, >KEYBDV
FIRST_HANDLER_BYTES = . - firstHandlers

; Y is the kind of start, and is kept.
initPorts subroutine
        lda #$38
        ldx #0
        sta PACTL
        stx PORTA
        if XL
        ldx #$3C                        ; the levels first, so that the ROM stays as the lines become outputs
        stx PBCTL
        ldx #$FF
        stx PORTB
        endif
        sta PBCTL
        stx PORTB
        lda #$3C
        sta PACTL
        sta PBCTL
        if XL
        lda BASICF
        cpy #WARM
        beq .choose
        lda CONSOL
        and #OPTION_KEY
        eor #OPTION_KEY
.choose tax
        bne .done
        lda #255-BASIC_OFF
        sta PORTB
        endif
.done   rts

; Sets Z if the left slot has its mark, a zero that is not RAM. Keeps Y.
lookForCartridge subroutine
        lda CART
        bne .done
        inc CART
        ldx CART
        sta CART
.done   rts

; Gives in X the first page, of $80, $A0 and $C0, that is not RAM.
sizeRam subroutine
        ldx #$80
        lda $8000
        inc $8000
        cmp $8000
        beq .done
        sta $8000
        ldx #$A0
        lda $A000
        inc $A000
        cmp $A000
        beq .done
        sta $A000
        ldx #$C0
.done   rts

; From page two up to page X, which is kept.
clearRam subroutine
        lda #2
        sta RAMLO+1
        lda #0
        sta RAMLO
        tay
.byte   sta (RAMLO),y
        iny
        sta (RAMLO),y
        iny
        bne .byte
        inc RAMLO+1
        cpx RAMLO+1
        bne .byte
        rts

        if XL
        org $C500
initXl  subroutine
        ldx #0
        jsr skipIfPal
        stx PALNTS
        lda #$CC
        sta CHSALT
        lda PORTB
        and #BASIC_OFF
        lsr
        sta BASICF
        jsr sumCartridge
        sta CARTCK
        ldx #2
.sign   lda warmSignature,x
        sta PUPBT1,x
        dex
        bpl .sign
        rts

warmSignature
        .byte $5C, $93, $25

; RESET is a cold start if the cartridge has changed.
sumCartridge subroutine
        lda TRIG3
        beq .done
        ldx #15
        clc
.add    adc $BFF0,x
        dex
        bpl .add
.done   rts
        endif
