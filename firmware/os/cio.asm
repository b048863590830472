; CIO. A handler is called with the IOCB copied to page zero, its offset in X and the byte in A, and gives its status
; in Y. DOS moves whole sectors by changing ICBALZ and ICBLLZ, so both are read afresh after each call.

IOCB_COPIED     = 12
CLOSED          = $FF
LAST_HANDLER    = 33
OPEN            = 3
GET_BYTES       = 7
PUT_RECORD      = 9
CLOSE           = 12
GET_STATUS      = 13
; Bits of a command, of which the first two are also the permissions in ICAX1
READS           = 4
WRITES          = 8
IS_BINARY       = 2
; Offsets in a handler's table
TO_OPEN         = 0
TO_CLOSE        = 2
TO_GET          = 4
TO_PUT          = 6
TO_STATUS       = 8
TO_SPECIAL      = 10

        org $E4A6
cioInit subroutine
        ldx #$70
.next   lda #CLOSED
        sta ICHID,x
        lda #<[putWhenClosed-1]
        sta ICPTL,x
        lda #>[putWhenClosed-1]
        sta ICPTH,x
        txa
        sec
        sbc #$10
        tax
        bpl .next
        rts

        org $E4C1
putWhenClosed
        ldy #NOT_OPEN
        rts

        org $E4DF
cio     subroutine
        sta CIOCHR
        stx ICIDNO
        txa
        and #$8F
        beq .copy
        ldy #BAD_CHANNEL
        rts
.copy   tay
.in     lda ICHID,x
        sta ICHIDZ,y
        inx
        iny
        cpy #IOCB_COPIED
        bne .in
        jsr runCommand
        sty ICSTAZ

        ldx ICIDNO
        lda ICBAL,x
        sta ICBALZ
        lda ICBAH,x
        sta ICBAHZ
        ldy #0
.out    lda ICHIDZ,y
        sta ICHID,x
        inx
        iny
        cpy #IOCB_COPIED
        bne .out
        lda CIOCHR
        ldx ICIDNO
        ldy ICSTAZ
        rts

runCommand subroutine
        ldy #BAD_COMMAND
        lda ICCOMZ
        sta ICCOMT
        cmp #OPEN
        bcc .done
        beq openChannel
        cmp #CLOSE
        beq closeChannel
        bcs askHandler
        ldy #WRITE_ONLY                 ; permission comes first, even on a closed channel
        and #READS+WRITES
        cmp #WRITES
        bne .check
        ldy #READ_ONLY
.check  and ICAX1Z
        beq .done
        ldy #NOT_OPEN
        ldx ICHIDZ
        cpx #LAST_HANDLER+1
        bcs .done
        jmp transfer
.done   rts

; A channel that fails to open stays taken until it is closed.
openChannel subroutine
        ldy #ALREADY_OPEN
        lda ICHIDZ
        cmp #CLOSED
        bne .done
        jsr findDevice
        bcs .done
        ldy #TO_PUT
        jsr findRoutine
        lda ICSPRZ
        sta ICPTLZ
        lda ICSPRZ+1
        sta ICPTHZ
        ldy #TO_OPEN
        jmp callHandler
.done   rts

closeChannel subroutine
        ldy #SUCCESS
        lda ICHIDZ
        cmp #LAST_HANDLER+1
        bcs .closed
        ldy #TO_CLOSE
        jsr callHandler
.closed lda #CLOSED
        sta ICHIDZ
        lda #<[putWhenClosed-1]
        sta ICPTLZ
        lda #>[putWhenClosed-1]
        sta ICPTHZ
        rts

; STATUS and the special commands work on a closed channel too, which they leave closed.
askHandler subroutine
        lda ICHIDZ
        cmp #LAST_HANDLER+1
        bcc .ask
        jsr findDevice
        bcs .done
.ask    ldy #TO_STATUS
        lda ICCOMZ
        cmp #GET_STATUS
        beq .call
        ldy #TO_SPECIAL
.call   jsr callHandler
        ldx ICIDNO
        lda ICHID,x
        sta ICHIDZ
.done   rts

; Sets ICHIDZ and ICDNOZ from the name in the buffer, or the carry. The last entry wins, so a program's own does.
findDevice subroutine
        ldy #0
        lda (ICBALZ),y
        beq noDevice
        ldx #LAST_HANDLER
.entry  cmp HATABS,x
        beq .found
        dex
        dex
        dex
        bpl .entry
noDevice
        ldy #NO_DEVICE
        sec
        rts
.found  stx ICHIDZ
        iny
        lda (ICBALZ),y
        sec
        sbc #"1"
        cmp #9
        bcc .unit
        lda #0
.unit   tax
        inx
        stx ICDNOZ
        clc
        rts

; Puts the word at offset Y of the handler's table in ICSPRZ.
findRoutine subroutine
        ldx ICHIDZ
        lda HATABS+1,x
        sta ICSPRZ
        lda HATABS+2,x
        sta ICSPRZ+1
        lda (ICSPRZ),y
        tax
        iny
        lda (ICSPRZ),y
        sta ICSPRZ+1
        stx ICSPRZ
        rts

callHandler subroutine
        jsr findRoutine
        pha
        txa
        pha
        lda CIOCHR
        ldx ICIDNO
        ldy #NOT_IMPLEMENTED
        rts

; Leaves the number of bytes that were moved in ICBLLZ.
transfer subroutine
        cmp #WRITES
        beq .put
        jsr getBytes
        jmp .count
.put    jsr putBytes
.count  ldx ICIDNO
        sec
        lda ICBLL,x
        sbc ICBLLZ
        sta ICBLLZ
        lda ICBLH,x
        sbc ICBLHZ
        sta ICBLHZ
        ldy ICSTAZ
        rts

; With a length of 0, one byte is read into A.
getBytes subroutine
        lda ICBLLZ
        ora ICBLHZ
        beq getByte
.next   jsr getByte
        bmi .done
        ldy #0
        sta (ICBALZ),y
        jsr stepBuffer
        bcs .done
        bne .next
        lda ICCOMZ
        and #IS_BINARY
        bne .done

.skip   jsr getByte                     ; the rest of a record that is too long
        bmi .done
        cmp #EOL
        bne .skip
        dec ICBAHZ
        ldy #$FF
        sta (ICBALZ),y
        lda #TRUNCATED
        sta ICSTAZ
.done   rts

getByte subroutine
        ldy #TO_GET
        jsr callHandler
        sta CIOCHR
        sty ICSTAZ
        cpy #0
        rts

; With a length of 0, the byte in A is written.
putBytes subroutine
        lda ICBLLZ
        ora ICBLHZ
        beq putByte
.next   ldy #0
        lda (ICBALZ),y
        sta CIOCHR
        jsr putByte
        bmi .done
        jsr stepBuffer
        bcs .done
        bne .next
        lda ICCOMZ
        and #IS_BINARY
        bne .done
        lda #EOL
        sta CIOCHR
putByte ldy #TO_PUT
        jsr callHandler
        sty ICSTAZ
        cpy #0
.done   rts

; Counts the byte in CIOCHR. Sets the carry if it ends a record, and Z if it was the buffer's last.
stepBuffer subroutine
        inc ICBALZ
        bne .count
        inc ICBAHZ
.count  lda ICBLLZ
        bne .low
        dec ICBLHZ
.low    dec ICBLLZ
        lda ICCOMZ
        and #IS_BINARY
        bne .more
        lda CIOCHR
        cmp #EOL
        beq .done
.more   clc
        lda ICBLLZ
        ora ICBLHZ
.done   rts

        if XL
; PHENTV: enters device X with the table at A (high) and Y (low). The carry says that it was there already, with X at
; its table's address, and N that HATABS is full.
        org $C480
addHandler subroutine
        pha
        txa
        ldx #0
.known  cmp HATABS,x
        beq .found
        inx
        inx
        inx
        cpx #LAST_HANDLER+1
        bcc .known
        pha
        ldx #0
.free   lda HATABS,x
        beq .enter
        inx
        inx
        inx
        cpx #LAST_HANDLER+1
        bcc .free
        pla
        pla
        ldy #$FF
        rts
.enter  pla
        sta HATABS,x
        tya
        sta HATABS+1,x
        pla
        sta HATABS+2,x
        ldy #0
        clc
        rts
.found  pla
        inx
        rts

; PHULNV and PHINIV: no handler is ever loaded from a peripheral, so there is none to unlink or to initialise.
noPeripheralHandler
        sec
        rts
        endif
