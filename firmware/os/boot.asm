; The end of a start: cartridges are initialised, the screen is opened, a tape and a disk boot, and something runs.

BOOT_BUFFER     = $0400
; Bits of BOOT
FROM_DISK       = 1
FROM_TAPE       = 2
; Bits of a cartridge's flags
ALLOWS_DISK     = 1
WANTS_START     = 4

        if XL
        org $C700
        else
        org $F305
        endif
boot    subroutine
        lda #0
        sta TRAMSZ                      ; from here on: whether there is a left cartridge
        sta TSTDAT                      ; and a right one
        lda RAMSIZ
        cmp #$C0
        bcs .screen
        if !XL
        cmp #$A0
        bcs .left
        lda CARTB
        bne .left
        inc TSTDAT
        jsr .initRight
        endif
.left   jsr lookForCartridge
        bne .screen
        inc TRAMSZ
        jsr .initLeft

.screen lda #READS+WRITES
        sta ICAX1
        lda #OPEN
        ldx #<editorName
        ldy #>editorName
        jsr callEditor
        lda RTCLOK+2                    ; until the chips have the shadows
.blank  cmp RTCLOK+2
        beq .blank

        jsr bootTape
        lda TRAMSZ
        ora TSTDAT
        beq .disk
        lda #ALLOWS_DISK
        jsr .leftHas
        bne .disk
        lda #ALLOWS_DISK
        jsr .rightHas
        beq .run
.disk   jsr bootDisk

.run    lda #0
        sta COLDST
        lda #WANTS_START
        jsr .leftHas
        beq .right
        jmp (CARTCS)
.right  lda #WANTS_START
        jsr .rightHas
        beq .dos
        jmp (CARTBS)
.dos    jmp (DOSVEC)

.initLeft
        jmp (CARTAD)
.initRight
        jmp (CARTBI)
.leftHas
        ldx TRAMSZ
        beq .answer
        and CARTFG
.answer rts
.rightHas
        ldx TSTDAT
        beq .answer
        and CARTBF
        rts

bootTape subroutine
        lda WARMST
        beq .cold
        lda BOOT
        and #FROM_TAPE
        beq .done
        jmp (CASINI)
.cold   lda CKEY
        beq .done
        lda #SHORT_GAPS
        sta FTYPE
        sta CASSBT
        jsr CSOPIV
        bmi .over
        jsr loadBootFile
        bcs .over
        lda #FROM_TAPE
        ora BOOT
        sta BOOT
        lda DOSINI
        sta CASINI
        lda DOSINI+1
        sta CASINI+1
.over   lda #0
        sta CASSBT
        sta CKEY
.done   rts

        if !XL
        org $FB51
        endif
bootDisk subroutine
        lda WARMST
        beq .cold
        lda BOOT
        and #FROM_DISK
        beq .done
        jmp (DOSINI)
.cold   lda #1
        sta DUNIT
        lda #"S"
        sta DCOMND
        jsr DSKINV
        bmi .done
.again  lda #1
        sta DAUX1
        lda #0
        sta DAUX2
        jsr loadBootFile
        bcs .again
        lda BOOT
        ora #FROM_DISK
        sta BOOT
.done   rts

; Loads a boot file, runs its continuation and its initialisation. Says so, and sets the carry, if it fails.
loadBootFile subroutine
        jsr readBootRecord
        bmi .failed
        ldx #3
.header lda BOOT_BUFFER,x
        sta DFLAGS,x
        dex
        bpl .header
        lda BOOTAD
        sta RAMLO
        lda BOOTAD+1
        sta RAMLO+1
        lda BOOT_BUFFER+4
        sta DOSINI
        lda BOOT_BUFFER+5
        sta DOSINI+1

.record ldy #127
.move   lda BOOT_BUFFER,y
        sta (RAMLO),y
        dey
        bpl .move
        lda RAMLO
        eor #$80
        sta RAMLO
        bmi .moved
        inc RAMLO+1
.moved  dec DBSECT
        beq .loaded
        inc DAUX1
        jsr readBootRecord
        bpl .record
.failed jmp reportBootError

.loaded lda CASSBT
        beq .continue
        jsr readBootRecord              ; the tape's last, which holds nothing
.continue
        clc
        lda BOOTAD
        adc #6
        sta RAMLO
        lda BOOTAD+1
        adc #0
        sta RAMLO+1
        jsr .callContinuation
        bcs .failed
        jsr .callInitialisation
        clc
        rts
.callContinuation
        jmp (RAMLO)
.callInitialisation
        jmp (DOSINI)

        if !XL
        org $E4C7
        endif
reportBootError
        ldx #<bootError
        ldy #>bootError
        jsr printLine
        sec
        rts
bootError
        .byte "BOOT ERROR", EOL

        if !XL
        org $E915
        endif
readBootRecord subroutine
        lda CASSBT
        beq .sector
        jmp RBLOKV
.sector lda #1
        sta DUNIT
        lda #"R"
        sta DCOMND
        lda #<BOOT_BUFFER
        sta DBUFLO
        lda #>BOOT_BUFFER
        sta DBUFHI
        jmp DSKINV
editorName
        .byte "E:", EOL
