import { describe, expect, it } from 'vitest';
import { word } from '../../media/images.js';
import { BOTH_MODELS, booted } from './rig.js';

const [BRKKEY, RTCLOK, CRITIC, ATRACT, CH, SSFLAG] = [17, 20, 66, 77, 764, 767];
const SETVBV = 0xe45c;
const KEYBOARD_GET = 0xf6e2;
const [A_KEY, CAPS, INVERSE, RETURN] = [0x3f, 0x3c, 0x27, 0x0c];

describe.each(BOTH_MODELS)('the %s', (model) => {
  const set = (rig, number, value) => rig.call(SETVBV, { a: number, x: value >> 8, y: value & 255 });

  it('runs both routines of the vertical blank, and only the first while CRITIC is set or IRQs are masked', () => {
    const rig = booted(model);
    rig.put(0x600, 'inc $680 | jmp $e45f');
    rig.put(0x610, 'inc $681 | jmp $e462');
    set(rig, 6, 0x600);
    set(rig, 7, 0x610);
    const clock = rig.memory[RTCLOK];
    Object.assign(rig.machine.cpu, { a: 1, x: 2, y: 3 });
    rig.spin().frames(3).memory[CRITIC] = 1;
    rig.frames(2).memory[CRITIC] = 0;
    rig.machine.cpu.p = 4;
    rig.frames(2);
    expect([...rig.bytes(0x680, 2), rig.memory[RTCLOK] - clock]).toEqual([7, 3, 7]);
    expect(rig.machine.cpu).toMatchObject({ a: 1, x: 2, y: 3 });
  });

  it('counts five timers down', () => {
    const rig = booted(model);
    rig.put(0x600, 'inc $680 | rts | inc $681 | rts');
    rig.memory.set([...word(0x600), ...word(0x604), 1, 0, 1, 0, 1], 0x226);
    for (const [index, frames] of [2, 3, 4, 5, 258].entries()) set(rig, index + 1, frames);
    const state = () => [0x680, 0x681, 0x22a, 0x22c, 0x22e].map((at) => rig.memory[at]).join('');
    rig.spin();
    const states = [1, 1, 1, 1, 1, 252, 1].map((frames) => rig.frames(frames) && state());
    expect(states).toEqual(['00111', '10111', '11111', '11011', '11001', '11001', '11000']);
  });

  it('copies the colours, and dims them in attract mode until a key is pressed', () => {
    const rig = booted(model);
    const border = () => rig.frames(2).machine.frame[0];
    rig.machine.isDrawing = true;
    rig.memory[712] = 0x4e;
    expect(border()).toBe(0x4e);
    rig.memory[ATRACT] = 128;
    expect(border()).toBe(0x46);
    rig.press({ key: A_KEY });
    expect(border()).toBe(0x4e);
  });

  it('reads the sticks, triggers and paddles', () => {
    const held = { sticks: [4, 9, 1, 2], triggers: 0b0110, paddles: [10, 20, 30, 40, 50, 60, 70, 80] };
    const rig = booted(model, { held });
    const isXl = model !== '800';
    expect(rig.bytes(632, 4)).toEqual(isXl ? [11, 6, 11, 6] : [11, 6, 14, 13]);
    expect(rig.bytes(644, 4)).toEqual(isXl ? [1, 0, 1, 0] : [1, 0, 0, 1]);
    expect(rig.bytes(636, 4)).toEqual([0, 1, 1, 0]);
    expect(rig.bytes(624, 8)).toEqual(isXl ? [10, 20, 30, 40, 10, 20, 30, 40] : held.paddles);
  });

  it('reaches a DLI 11 cycles after the NMI, with nothing more on the stack', () => {
    const rig = booted(model).spin();
    const { machine, memory } = rig;
    const seen = [];
    rig.put(0x600, 'rti');
    memory.set(word(0x600), 0x200);
    memory[rig.word(560)] |= 0x80;
    machine.poke(0xd40e, 0xc0);
    const top = machine.cpu.s;
    machine.observer = {
      read() {},
      write() {},
      instruction: ({ pc, s }) => pc !== 0x5f04 && seen.push([memory[pc], top - s]),
    };
    machine.run(machine.cycles + 20 * 114);
    // BIT absolute, BPL not taken and JMP indirect take 4, 2 and 5.
    expect(seen).toEqual([0x2c, 0x10, 0x6c, 0x40].map((opcode) => [opcode, 3]));
  });

  it.each([
    [1, 0x210],
    [2, 0x212],
    [4, 0x214],
  ])("sends POKEY's timer interrupt %i through its vector", (bit, vector) => {
    const rig = booted(model);
    rig.put(
      0x600,
      `inc $680 | pla | rti | lda #3 | sta $d20f | lda #0 | sta $d208 | lda #255 | sta $d200 | sta $d202 | sta $d206 | sta $d209 | rts`,
    );
    rig.memory.set(word(0x600), vector);
    rig.call(0x605);
    rig.memory[16] |= bit;
    rig.machine.poke(0xd20e, rig.memory[16]);
    // 256 ticks of 28 cycles each.
    expect(rig.spin().frames(5).memory[0x680]).toBe(Math.floor((5 * 29868) / (256 * 28)));
  });

  it('sends BRK through VBREAK with A pushed', () => {
    const rig = booted(model);
    rig.put(0x600, 'ldy #0 | lda #7 | brk | nop | rts | iny | pla | rti');
    rig.memory.set(word(0x607), 0x206);
    expect(rig.call(0x600, { x: 5 })).toMatchObject({ a: 7, x: 5, y: 1 });
  });

  it('repeats a held key after 48 frames, every 6', () => {
    const rig = booted(model).spin().hold({ key: A_KEY });
    const frames = Array.from({ length: 62 }, (_, frame) => frame).filter(() => {
      rig.memory[CH] = 255;
      return rig.frames(1).memory[CH] === A_KEY;
    });
    expect(frames).toEqual([0, 47, 53, 59]);
  });

  it('notes BREAK and CONTROL-1', () => {
    const rig = booted(model).spin().press({ key: 0x1f, control: true });
    expect([rig.memory[SSFLAG], rig.memory[CH]]).toEqual([255, 255]);
    rig.press({ break: true });
    expect([rig.memory[SSFLAG], rig.memory[BRKKEY]]).toEqual([0, 0]);
    expect(rig.call(KEYBOARD_GET).y).toBe(128);
    expect(rig.memory[BRKKEY]).not.toBe(0);
  });

  it.each([
    ['a capital', [{ key: A_KEY }], 65, 1],
    ['CONTROL', [{ key: A_KEY, control: true }], 1, 1],
    ['CAPS', [{ key: CAPS }, { key: A_KEY }], 97, 1],
    ['CAPS twice', [{ key: CAPS }, { key: CAPS }, { key: A_KEY }], model === '800' ? 97 : 65, 1],
    ['CONTROL-CAPS', [{ key: CAPS, control: true }, { key: A_KEY }], 1, 1],
    ['inverse', [{ key: INVERSE }, { key: A_KEY }], 193, 1],
    ['RETURN, which has no inverse', [{ key: INVERSE }, { key: RETURN }], 155, 1],
    ['CONTROL-3', [{ key: 0x1a, control: true }], 155, 136],
  ])('reads from K: %s', (_, keys, a, y) => {
    const rig = booted(model).begin(KEYBOARD_GET);
    for (const key of keys) rig.press(key);
    expect(rig.finish(1)).toMatchObject({ a, y });
  });
});

it("translates the XL's keys through KEYDEF, and keeps HELP apart", () => {
  const rig = booted('800xl').spin().press({ key: 0x11 });
  expect([rig.memory[732], rig.memory[CH]]).toEqual([0x11, 255]);
  rig.memory.set(word(0x3000), 121);
  rig.memory[0x3000 + A_KEY] = 42;
  expect(rig.begin(KEYBOARD_GET).press({ key: A_KEY }).finish(1).a).toBe(42);
});
