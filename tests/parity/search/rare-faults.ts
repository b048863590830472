/**
 * Routines with a port that is right, or wrong for one rare input if `bug` is set. The recorded calls never show it.
 * Each is `[source, the recorded calls' arguments, (call, bug) => result]`. BUFFER holds ordinary text.
 */

export const BUFFER = 0x4000;
const byte = (to) => `pla| pla| sta ${to}`;
const word = (to) => `pla| sta ${to}+1| pla| sta ${to}`;
const GIVE = 'sta $d4| lda #0| sta $d5| rts';
const bytesOf = (call) => call.args.map((value) => value & 255);
const signed = (value) => (value << 24) >> 24;

export const RARE_FAULTS = {
  'a special case that is missing': [
    `pla| pla| pla| cmp #95| bne done| lda #0| done: ${GIVE}`,
    [[1], [2]],
    (call, bug) => (!bug && bytesOf(call)[0] === 95 ? 0 : bytesOf(call)[0]),
  ],
  'a bound that is off by one': [
    `pla| pla| pla| cmp #173| lda #0| rol| ${GIVE}`,
    [[10], [250]],
    (call, bug) => Number(bytesOf(call)[0] >= 173 + Number(bug)),
  ],
  'a 16-bit value that is special': [
    `pla| pla| tax| pla| cpx #$c3| bne no| cmp #$5a| bne no| lda #1| bne done| no: lda #0| done: ${GIVE}`,
    [[1], [700]],
    ({ args }, bug) => Number(!bug && args[0] === 0xc35a),
  ],
  'a 16-bit bound that is off by one': [
    `pla| pla| tax| pla| cmp #<40000| txa| sbc #>40000| lda #0| rol| ${GIVE}`,
    [[5], [50000]],
    ({ args }, bug) => Number(bug ? args[0] > 40000 : args[0] >= 40000),
  ],
  'two arguments that are equal': [
    `pla| ${word('$cb')}| pla| tax| pla| cmp $cb| txa| sbc $cc| lda #0| rol| ${GIVE}`,
    [
      [300, 9],
      [9, 300],
    ],
    (call, bug) => {
      const [first, second] = call.args;
      call.scratch(0xcb, 2);
      return Number(bug && first > 1000 ? second > first : second >= first);
    },
  ],
  'a wrap at 65535': [
    'pla| pla| sta $d5| pla| sta $d4| inc $d4| bne done| inc $d5| done: rts',
    [[1], [255]],
    ({ args }, bug) => (bug ? args[0] + 1 : (args[0] + 1) & 0xffff),
  ],
  'the negation of -128': [
    `pla| pla| pla| bpl done| eor #$ff| clc| adc #1| done: ${GIVE}`,
    [[5], [250]],
    (call, bug) => Math.min(bug ? 127 : 128, Math.abs(signed(call.args[0]))),
  ],
  'a count of zero that means 256': [
    'pla| pla| pla| tax| lda #0| sta $d4| sta $d5| more: inc $d4| bne next| inc $d5| next: dex| bne more| rts',
    [[3], [9]],
    (call, bug) => bytesOf(call)[0] || (bug ? 0 : 256),
  ],
  'a carry left by a comparison': [
    `pla| pla| pla| cmp #255| adc #0| ${GIVE}`,
    [[3], [200]],
    (call, bug) => (bytesOf(call)[0] + Number(!bug && bytesOf(call)[0] === 255)) & 255,
  ],
  'a sum that is exactly 256': [
    `pla| ${byte('$cb')}| pla| pla| clc| adc $cb| bcc done| lda #255| done: ${GIVE}`,
    [
      [1, 2],
      [200, 200],
    ],
    (call, bug) => {
      const sum = bytesOf(call)[0] + bytesOf(call)[1];
      call.scratch(0xcb);
      return sum > 255 + Number(bug) ? 255 : sum & 255;
    },
  ],
  'a pair of values': [
    `pla| pla| pla| tax| pla| pla| cpx #17| bne done| cmp #201| bne done| lda #0| done: ${GIVE}`,
    [[1, 2]],
    (call, bug) => (!bug && `${bytesOf(call)}` === '17,201' ? 0 : bytesOf(call)[1]),
  ],
  'a value that is compared after a sum': [
    `pla| pla| pla| clc| adc #37| eor #$55| cmp #$e9| bne done| lda #7| done: ${GIVE}`,
    [[1]],
    (call, bug) => {
      const mixed = ((call.args[0] + 37) & 255) ^ 0x55;
      return !bug && mixed === 0xe9 ? 7 : mixed;
    },
  ],
  'a special case that only the port has': [
    'pla| pla| sta $d5| pla| sta $d4| rts',
    [[1]],
    ({ args }, bug) => (bug && args[0] === 31337 ? 0 : args[0]),
  ],
  'one wrong entry of a table': [
    `pla| pla| pla| and #63| tax| lda table,x| ${GIVE}| table: .byte ${Array.from({ length: 64 }, (_, index) => index * 3)}`,
    [[1], [2]],
    ({ args }, bug) => 3 * (args[0] & 63) + Number(bug && (args[0] & 63) * 3 === 141),
  ],
  'an end of line in a text': [
    `pla| ${word('$cb')}| ldy #0| more: lda ($cb),y| cmp #155| beq done| iny| cpy #12| bne more| done: tya| ${GIVE}`,
    [[BUFFER]],
    (call, bug) => {
      call.scratch(0xcb, 2);
      let length = 0;
      while (length < 12 && (call.peek((call.args[0] + length) & 0xffff) !== 155 || (bug && length === 11))) length++;
      return length;
    },
  ],
  'a word of three letters': [
    `pla| ldx #2| more: lda ${BUFFER},x| cmp key,x| bne no| dex| bpl more| lda #1| bne done| no: lda #0| done: ${GIVE}| key: .byte "XYZ"`,
    [[]],
    (call, bug) => Number(!bug && [2, 1, 0].every((index) => call.peek(BUFFER + index) === 88 + index)),
  ],
  'a variable at its limit': [
    `pla| inc $cb| lda $cb| cmp #60| bne done| lda #0| sta $cb| done: ${GIVE}`,
    [[], []],
    (call, bug) => {
      const next = (call.peek(0xcb) + 1) & 255;
      call.poke(0xcb, next === 60 && !bug ? 0 : next);
      return next === 60 ? 0 : next;
    },
  ],
  'a BCD score that rolls over': [
    'pla| pla| tax| pla| sed| clc| adc #1| sta $d4| txa| adc #0| sta $d5| cld| rts',
    [[0x12], [0x99]],
    (call, bug) => {
      const digits = call.args[0].toString(16);
      if (!/^\d+$/.test(digits)) call.skip();
      return Number.parseInt(`${(Number(digits) + 1) % (bug ? 100_000 : 10_000)}`, 16);
    },
  ],
  'a signed comparison that overflows': [
    `pla| ${byte('$cb')}| pla| pla| sec| sbc $cb| bvc sign| eor #$80| sign: asl| lda #0| rol| ${GIVE}`,
    [
      [1, 2],
      [5, 250],
    ],
    (call, bug) => {
      const difference = signed(call.args[1]) - signed(call.args[0]);
      call.scratch(0xcb);
      return Number(difference < 0 || (bug && difference === 255));
    },
  ],
  'a write that is made for one value': [
    `pla| pla| pla| tax| lsr| lsr| lsr| cmp #21| bne done| txa| and #7| cmp #5| bne done| sta $6f0| done: txa| ${GIVE}`,
    [[1]],
    (call, bug) => {
      const [value] = bytesOf(call);
      if (!bug && value >> 3 === 21 && (value & 7) === 5) call.poke(0x6f0, 5);
      return value;
    },
  ],
};
