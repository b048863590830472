/**
 * Routines in the idioms of the period. Each has the options of `recordCalls`, and `shows`: what its port should say.
 * Those with `main` run on a booted Atari instead, as an executable that calls the routine at its label `it`.
 */

const text = (words) => [...words].map((character) => character.charCodeAt(0));
const ramp = (length) => Array.from({ length }, (_, index) => (index * 37 + 11) & 255);
const withRegisters = (...all) => all.map((registers) => ({ registers }));
const withArguments = (...all) => all.map((args) => ({ args, memory: { 16384: ramp(700) } }));
const takeWord = (to) => `pla| sta ${to}+1| pla| sta ${to}`;

export const IDIOMS = {
  'a block move of any length': {
    kind: 'usr',
    source: `pla| ${takeWord('$cb')}| ${takeWord('$cd')}| pla| tax| pla| sta $cf| ldy #0| cpx #0| beq rest
      page: lda ($cb),y| sta ($cd),y| iny| bne page| inc $cc| inc $ce| dex| bne page
      rest: cpy $cf| beq done| lda ($cb),y| sta ($cd),y| iny| bne rest
      done: rts`,
    calls: withArguments([0x4000, 0x5000, 5], [0x4001, 0x5080, 300]),
    shows: [/ram\.sourceCB = arg1/, /poke\(ram\.destinationCD \+ y, peek\(ram\.sourceCB \+ y\)\)/],
  },
  'a fill with a 16-bit count': {
    kind: 'usr',
    source: `pla| ${takeWord('$cb')}| ${takeWord('$cd')}| pla| pla| tax| ldy #0
      more: lda $cd| ora $ce| beq done| txa| sta ($cb),y| inc $cb| bne count| inc $cc
      count: lda $cd| bne low| dec $ce
      low: dec $cd| jmp more
      done: rts`,
    calls: withArguments([0x40f0, 40, 7], [0x5000, 0, 1]),
    shows: [/while \(ram\.\w+ !== 0\)/, /ram\.destinationCB\+\+/, /ram\.\w+CD--/],
  },
  'a player moved up a line': {
    kind: 'usr',
    source: `pla| ${takeWord('$cb')}| ldy #1| up: lda ($cb),y| dey| sta ($cb),y| iny| iny| cpy #11| bne up| rts`,
    calls: withArguments([0x4020]),
    shows: [/for \(let y = 1; y < 11; y\+\+\)/],
  },
  'an 8 by 8 multiply': {
    source: `sta $80| stx $81| lda #0| ldx #8| lsr $80
      loop: bcc skip| clc| adc $81
      skip: ror| ror $80| dex| bne loop| sta $81| rts`,
    calls: withRegisters({ a: 13, x: 200 }),
    shows: [/for \(let x\d? = 8; x\d? > 0; x\d?--\)/],
  },
  'a 16-bit multiply': {
    kind: 'usr',
    source: `pla| ${takeWord('$cb')}| ${takeWord('$cd')}| lda #0| sta $d4| sta $d5| ldx #16
      loop: lsr $cc| ror $cb| bcc skip| clc| lda $d4| adc $cd| sta $d4| lda $d5| adc $ce| sta $d5
      skip: asl $cd| rol $ce| dex| bne loop| rts`,
    calls: withArguments([300, 7]),
    shows: [/ram\.FR0 \+= ram\.wordCD/, /ram\.wordCD <<= 1/],
  },
  'a 16 by 8 divide': {
    source: `lda #0| ldx #16| loop: asl $80| rol $81| rol| bcs take| cmp $82| bcc next
      take: sbc $82| inc $80
      next: dex| bne loop| rts`,
    calls: [{ memory: { 128: [0x39, 0x30, 10] } }],
    shows: [/for \(let x = 16; x > 0; x--\)/],
  },
  'a row times 40': {
    source: `sta $80| lda #0| sta $81| lda $80| asl| rol $81| asl| rol $81| adc $80| sta $80| bcc by8| inc $81
      by8: asl $80| rol $81| asl $80| rol $81| asl $80| rol $81
      clc| lda $80| adc $58| sta $80| lda $81| adc $59| sta $81| rts`,
    calls: withRegisters({ a: 23 }),
    shows: [/ram\.SAVMSC/],
  },
  'a BCD score': {
    source: 'sed| clc| adc $80| sta $80| lda $81| adc #0| sta $81| lda $82| adc #0| sta $82| cld| rts',
    calls: [{ registers: { a: 0x50 }, memory: { 128: [0x75, 0x99, 0] } }],
    shows: [/addDecimal\(/],
  },
  'a BCD countdown': {
    source: 'sed| sec| lda $80| sbc #1| sta $80| lda $81| sbc #0| sta $81| cld| rts',
    calls: [{ memory: { 128: [0, 2] } }],
    shows: [/subtractDecimal\(/],
  },
  'digits put on the screen': {
    source: `ldx #2| ldy #0| next: lda $80,x| pha| lsr| lsr| lsr| lsr| jsr put| pla| and #15| jsr put| dex| bpl next| rts
      put: ora #16| sta ($58),y| iny| rts`,
    calls: [{ memory: { 88: [0x40, 0x9c], 128: [0x50, 0x12, 0] } }],
    shows: [/for \((let )?x = 2; x >= 0; x--\)/, />> 4/],
  },
  'a byte in hex, by the decimal trick': {
    source: 'and #15| sed| cmp #10| adc #$30| cld| rts',
    calls: withRegisters({ a: 11 }),
    shows: [/addDecimal\(a & 0x0f, 48/],
  },
  'a jump table by RTS': {
    source: `and #3| tax| lda highs,x| pha| lda lows,x| pha| rts
      highs: .byte >(up-1), >(down-1), >(left-1), >(right-1)
      lows: .byte <(up-1), <(down-1), <(left-1), <(right-1)
      up: dec $81| rts| down: inc $81| rts| left: dec $80| rts| right: inc $80| rts`,
    calls: withRegisters({ a: 0 }, { a: 3 }),
    shows: [/switch \(/, /(case 0x06\w\w:[\s\S]*){4}/],
  },
  'a jump table by a vector': {
    source: `cmp #3| bcs done| asl| tay| lda table,y| sta $90| lda table+1,y| sta $91| jmp ($90)
      table: .word one, two, done
      one: lda #5| sta $80| rts| two: asl $80| done: rts`,
    calls: withRegisters({ a: 0 }, { a: 7 }),
    shows: [/switch \(ram\.vector90\)/],
  },
  'a copy that modifies its own operands': {
    source: `sta from+2| stx to+2| ldx #4| ldy #0
      from: lda $ff00,y| to: sta $ff00,y| iny| bne from| inc from+2| inc to+2| dex| bne from| rts`,
    calls: withRegisters({ a: 0x40, x: 0x50 }),
    shows: [/peek\(ram\.operand\w+ \+ y\)/],
  },
  'a register kept in an operand': {
    source: 'stx back+1| tax| lda $4000,x| back: ldx #0| sta $4100,x| rts',
    calls: withRegisters({ a: 1, x: 2 }),
    shows: [/ram\.operand\w+ = x/],
  },
  'an opcode that is switched': {
    source: `ldy #$e8| lsr| bcc set| ldy #$ca| set: sty step| ldx $80| step: inx| stx $80| rts`,
    calls: withRegisters({ a: 0 }, { a: 1 }),
    shows: [/switch \(/],
  },
  'a text that follows the JSR': {
    source: `jsr print| .byte "HI",0| inc $82| rts
      print: pla| sta $80| pla| sta $81| ldy #0
      next: inc $80| bne get| inc $81
      get: lda ($80),y| beq done| sta $4000| bne next
      done: lda $81| pha| lda $80| pha| rts`,
    shows: [/ram\.counter82\+\+/],
  },
  'a BIT that hides an instruction': {
    source: 'cmp #5| bcs big| lda #1| .byte $2c| big: lda #2| sta $80| lda #0| clv| rts',
    calls: withRegisters({ a: 1 }, { a: 9 }),
    shows: [/ram\.byte80 = /],
  },
  'a signed comparison': {
    source: 'sec| sbc $80| bvc sign| eor #$80| sign: bmi less| lda #0| clc| clv| rts| less: lda #1| clc| clv| rts',
    calls: withRegisters({ a: 0xf0 }),
    shows: [/signed\(a\) (<|>=) signed\(ram\.byte80\)/],
  },
  'a 16-bit comparison': {
    source: 'lda $80| cmp $82| lda $81| sbc $83| lda #0| rol| sta $84| clv| rts',
    calls: [{ memory: { 128: [1, 2, 3, 4] } }],
    shows: [/ram\.word80 >= ram\.word82/],
  },
  'a search of a string': {
    kind: 'usr',
    source: `pla| ${takeWord('$cb')}| pla| pla| sta $cd| pla| pla| ldy #0| sty $d5| sty $d4
      look: cmp ($cb),y| beq found| iny| cpy $cd| bne look| rts
      found: iny| sty $d4| rts`,
    calls: [{ args: [0x4000, 5, 78], memory: { 16384: text('TANKS') } }],
    shows: [/peek\(ram\.sourceCB \+ y\)/],
  },
  'a bubble sort': {
    source: `again: ldx #0| stx $80| pair: lda $4000,x| cmp $4001,x| bcc next| beq next
      tay| lda $4001,x| sta $4000,x| tya| sta $4001,x| inc $80
      next: inx| cpx #7| bne pair| lda $80| bne again| rts`,
    calls: [{ memory: { 16384: ramp(8) } }],
    shows: [/do \{[\s\S]*for \(/],
  },
  'a CRC': {
    source: `eor $81| sta $81| ldx #8| bit: asl $80| rol $81| bcc next
      lda $81| eor #$10| sta $81| lda $80| eor #$21| sta $80| next: dex| bne bit| rts`.replaceAll('bit', 'each'),
    calls: withRegisters({ a: 0x31 }),
    shows: [/ram\.word80High \^= 0x10/],
  },
  'a routine that calls itself': {
    source: 'sum: cmp #0| beq done| pha| sec| sbc #1| jsr sum| sta $80| pla| clc| adc $80| done: rts',
    calls: withRegisters({ a: 4 }),
    shows: [/sub0600\([\s\S]*sub0600\(/],
  },
  'a return past the caller': {
    source: 'jsr check| inc $80| rts| check: cmp #10| bcc fine| pla| pla| lda #0| fine: rts',
    calls: withRegisters({ a: 1 }, { a: 20 }),
    shows: [/if \(a (<|>=) 10\)/],
  },
  'a sum of any number of arguments': {
    kind: 'usr',
    source: `lda #0| sta $d4| sta $d5| pla| tax| beq done
      more: pla| tay| pla| clc| adc $d4| sta $d4| tya| adc $d5| sta $d5| dex| bne more| done: rts`,
    calls: withArguments([], [1, 2], [300, 400, 500]),
    shows: [/pushArguments\(\)/],
  },
  'a die from RANDOM': {
    main: 'ldx #20| again: jsr it| sta $90| dex| bne again| wait: jmp wait',
    source: 'it: lda $d20a| and #7| cmp #6| bcs it| adc #1| rts',
    shows: [/do \{.*\n.* = peek\(RANDOM\)/],
  },
  'an integer through the floating-point package': {
    source: 'sta $d4| stx $d5| jsr $d9aa| jsr $d8e6| ldy #0| lda ($f3),y| rts',
    calls: withRegisters({ a: 57, x: 1 }),
    shows: [/machine\.system\('IFP'\)/, /peek\(ram\.INBUFF\)/],
  },
  'a display list interrupt': {
    main: `lda #<it| sta $200| lda #>it| sta $201| lda $230| sta $80| lda $231| sta $81| ldy #9| lda #$82| sta ($80),y
      lda #$c0| sta $d40e| wait: jmp wait`,
    source: `it: pha| txa| pha| ldx $90| lda shades,x| sta $d40a| sta $d018| inx| txa| and #3| sta $90| pla| tax| pla| rti
      shades: .byte $12, $34, $56, $78`,
    shows: [/poke\(WSYNC, /, /poke\(COLPF2, /],
  },
  'a vertical blank that follows the stick': {
    main: 'ldy #<it| ldx #>it| lda #7| jsr $e45c| wait: jmp wait',
    source: `it: lda $278| and #4| bne right| dec $90
      right: lda $278| and #8| bne show| inc $90
      show: lda $90| sta $d000| jmp $e462`,
    shows: [/ram\.STICK0 & 4/, /machine\.leave\('XITVBV'\)/],
  },
  'a wait for the clock': {
    main: 'lda #1| jsr it| lda #1| jsr it| wait: jmp wait',
    source: 'it: clc| adc $14| tick: cmp $14| bne tick| rts',
    shows: [/while \(.*RTCLOK/],
  },
  'a line printed through CIO': {
    main: 'lda #<hello| ldy #>hello| jsr it| wait: jmp wait| hello: .byte "HELLO", $9b',
    source: `it: ldx #0| sta $344,x| tya| sta $345,x| lda #9| sta $342,x| lda #40| sta $348,x| txa| sta $349,x
      jsr $e456| bpl fine| sty $90| fine: rts`,
    shows: [/poke\(ICCOM, 9\)/, /machine\.system\('CIOV'/],
  },
};
