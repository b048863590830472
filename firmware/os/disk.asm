; DSKINV: fills in the rest of the device control block for a disk's command, and calls SIO.

DISK_DEVICE     = $31
SECTOR_BYTES    = 128
FORMAT          = "!"

        org $EDC0
diskInit
        lda #160
        sta DSKTIM
        if XL
        lda #SECTOR_BYTES
        sta DSCTLN
        lda #0
        sta DSCTLN+1
        endif
        rts

diskRequest subroutine
        lda #DISK_DEVICE
        sta DDEVIC
        if XL
        lda DSCTLN
        ldx DSCTLN+1
        else
        lda #SECTOR_BYTES
        ldx #0
        endif
        sta DBYTLO
        stx DBYTHI
        ldx #TO_DEVICE
        ldy #7
        lda DCOMND
        cmp #"W"
        beq .send
        cmp #"P"
        beq .send
        ldx #FROM_DEVICE
        cmp #FORMAT
        bne .other
        ldy DSKTIM
.other  cmp #"S"
        bne .send
        jsr askForStatus
.send   stx DSTATS
        sty DTIMLO
        jsr SIOV
        bmi .done
        lda DCOMND
        cmp #FORMAT
        beq countBadSectors
        cmp #"S"
        bne .done
        lda DVSTAT+2
        sta DSKTIM
.done   ldy DSTATS
        rts

; Leaves in DBYTLO the length of the drive's list, which ends at $FFFF.
countBadSectors subroutine
        lda DBUFLO
        sta BUFADR
        lda DBUFHI
        sta BUFADR+1
        ldy #0
.next   lda (BUFADR),y
        iny
        and (BUFADR),y
        dey
        cmp #$FF
        beq .end
        iny
        iny
        bpl .next
.end    sty DBYTLO
        lda #0
        sta DBYTHI
        ldy DSTATS
        rts

; Keeps X and Y.
askForStatus
        lda #<DVSTAT
        sta DBUFLO
        lda #>DVSTAT
        sta DBUFHI
        lda #4
        sta DBYTLO
        lda #0
        sta DBYTHI
        rts
