import { describe, expect, it } from 'vitest';
import { ascii, word } from '../../media/images.js';
import { BOTH_MODELS, BUFFER, booted } from './rig.js';

const [OPEN, GET_RECORD, GET, PUT_RECORD, PUT, CLOSE, STATUS] = [3, 5, 7, 9, 11, 12, 13];
const [ICHID, ICDNO, ICSTA, ICPTL, ICBLL] = [0x350, 0x351, 0x353, 0x356, 0x358];
const [INPUT, OUTPUT] = [0x3000, 0x3100];

/** Z: reads from INPUT up to a zero, and writes to OUTPUT. Its other routines note their IOCB's offset and command. */
function withHandler(model, input = '', get = '') {
  const rig = booted(model);
  rig.put(
    0x600,
    `.word note-1, note-1, get-1, put-1, note-1, none-1
    note: stx $680 | lda $22 | sta $681 | ldy #1 | none: rts
    get: ${get} | ldx $682 | lda ${INPUT},x | beq end | inc $682 | ldy #1 | rts | end: ldy #136 | rts
    put: ldx $683 | sta ${OUTPUT},x | inc $683 | ldy #1 | rts`,
  );
  rig.memory.set([90, ...word(0x600)], 0x31a + 15);
  rig.memory.set(ascii(input), INPUT);
  const text = (address, count) => String.fromCharCode(...rig.bytes(address, count));
  return {
    ...rig,
    open: (aux = 12, name = 'Z:') => rig.cio(OPEN, { data: name, aux: [aux, 0] }).y,
    read: (command, length) => [rig.cio(command, { length }).y, text(BUFFER, rig.word(ICBLL))],
    written: () => text(OUTPUT, rig.memory[0x683]),
  };
}

describe.each(BOTH_MODELS)('CIO on the %s', (model) => {
  it('opens and closes a channel', () => {
    const rig = withHandler(model);
    expect(rig.open(12, 'Z3:X')).toBe(1);
    expect([...rig.bytes(0x680, 2), rig.memory[ICHID], rig.memory[ICDNO]]).toEqual([0x10, OPEN, 15, 3]);
    expect([rig.word(ICPTL), rig.open()]).toEqual([rig.word(0x606), 129]);
    expect(rig.cio(CLOSE)).toMatchObject({ x: 0x10, y: 1, isNegative: false });
    expect([rig.memory[ICHID], rig.call(rig.word(ICPTL) + 1).y, rig.cio(CLOSE).y]).toEqual([255, 133, 1]);
  });

  it('refuses with the documented statuses', () => {
    const rig = withHandler(model);
    expect(rig.call(0xe456, { x: 0x11 })).toMatchObject({ y: 134, isNegative: true });
    expect([rig.cio(2).y, rig.cio(GET).y, rig.open(4, 'Q:'), rig.cio(GET).y]).toEqual([132, 131, 130, 133]);
    expect([rig.open(4), rig.cio(PUT).y, rig.cio(40).y, rig.memory[ICSTA]]).toEqual([1, 135, 146, 146]);
  });

  it('asks a device on a closed channel, and leaves that closed', () => {
    const rig = withHandler(model);
    expect([rig.cio(STATUS, { data: 'Z:' }).y, rig.memory[0x681], rig.memory[ICHID]]).toEqual([1, STATUS, 255]);
  });

  it('reads records and bytes', () => {
    const rig = withHandler(model, 'AB\x9bTOO LONG\x9bQX\x9bYZ');
    rig.open();
    expect(rig.read(GET_RECORD, 3)).toEqual([1, 'AB\x9b']);
    expect(rig.read(GET_RECORD, 4)).toEqual([137, 'TOO\x9b']);
    expect(rig.cio(GET)).toMatchObject({ a: 81, y: 1 });
    expect(rig.read(GET, 300)).toEqual([136, 'X\x9bYZ']);
  });

  it('writes records and bytes', () => {
    const rig = withHandler(model);
    rig.open();
    rig.cio(PUT_RECORD, { data: 'AB\x9bCD' });
    expect(rig.word(ICBLL)).toBe(3);
    rig.cio(PUT_RECORD, { data: 'E' });
    rig.cio(PUT, { data: 'F\x9bG' });
    rig.cio(PUT, { a: 72 });
    expect(rig.written()).toBe('AB\x9bE\x9bF\x9bGH');
  });

  it("lets a handler move the buffer on, as DOS's bursts do", () => {
    const rig = withHandler(model, 'AB', 'inc $24 | inc $24 | dec $28 | dec $28');
    rig.open();
    expect([rig.read(GET, 6), rig.word(0x354)]).toEqual([[1, 'Z:A\0\0B'], BUFFER]);
  });
});

it('adds a handler through PHENTV on the XL, once', () => {
  const rig = booted('800xl');
  const add = () => rig.call(0xe486, { x: 90, a: 0x06, y: 0x20 });
  expect([add(), rig.bytes(0x329, 3)]).toMatchObject([{ hasCarry: false }, [90, 0x20, 0x06]]);
  expect(add()).toMatchObject({ hasCarry: true, x: 16 });
});
