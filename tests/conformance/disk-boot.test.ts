import { describe, expect, it } from 'vitest';
import { Machine } from '../../src/machine/machine.js';
import { TELEVISIONS } from '../../src/machine/models.js';
import { Peripherals } from '../../src/machine/serial/peripherals.js';
import { openDiskMedium } from '../../src/media/disk-medium.js';
import { installFastIo } from '../../src/run/fast-io.js';
import { atx, tracksOf } from '../media/atx-images.js';
import { ascii, atr, concat, dcm, pattern, word, xfd } from '../media/images.js';
import { reassemble } from '../support/reassemble.js';
import { romImages } from '../support/roms.js';

const [REQUESTS, RESULTS, BUFFERS] = [0x800, 0x3000, 0x4000];
const [READS, WRITES] = [0x40, 0x80];

/** Three boot sectors: gives SIO each request in the third, notes what it left, and jams. */
const CALL_SIO = `
next  ldx request
      lda ${REQUESTS},x
      beq done
      ldy #0
copy  lda ${REQUESTS},x
      sta $300,y
      inx
      iny
      cpy #12
      bne copy
      stx request
      jsr $e459
      php
      ldx request
      sta ${RESULTS - 12},x
      tya
      sta ${RESULTS - 11},x
      pla
      and #$87
      sta ${RESULTS - 10},x
      ldy #0
note  lda noted,y
      sta $80
      lda noted+1,y
      sta $81
      sty $82
      ldy #0
      lda ($80),y
      sta ${RESULTS - 9},x
      inx
      ldy $82
      iny
      iny
      cpy #16
      bne note
      beq next
done  .byte 2
request .byte 0
noted .word $303,$30,$42,$10,$232,$23a,$23b,$23c`;

/** Reads sector 5 with no help from the system, by polling POKEY. */
const DRIVE_THE_PORT = `
      sei
      lda #$23
      sta $d20f
      lda #$34
      sta $d303
      ldx #0
send  lda #$10
      sta $d20e
      lda frame,x
      sta $d20d
taken lda $d20e
      and #$10
      bne taken
      lda #0
      sta $d20e
      inx
      cpx #5
      bne send
sent  lda $d20e
      and #8
      bne sent
      lda #$13
      sta $d20f
      lda #$3c
      sta $d303
      ldx #0
get   lda #$20
      sta $d20e
wait  bit $d20e
      bne wait
      lda #0
      sta $d20e
      lda $d20d
      sta ${BUFFERS},x
      inx
      cpx #130
      bne get
      .byte 2
frame .byte $31,$52,5,0,$88`;

function bootSectors(code, requests = [], { count = 720, size = 128 } = {}) {
  const sectors = Array.from({ length: count + 1 }, (_, number) =>
    number === 2 || (number > 3 && number < 20) ? pattern(size, number) : new Uint8Array(size),
  );
  const { bytes } = reassemble(` processor 6502\n org $700\n .byte 0,3,0,7,0,7\n${code}`);
  sectors[1].set(bytes);
  const blocks = requests.map(
    ({ device = 0x31, unit = 1, code = 'R', way = READS, length = size, aux, page }, index) => {
      const buffer = BUFFERS + 0x100 * (page ?? index);
      return [device, unit, ...ascii(code), way, ...word(buffer), 7, 0, ...word(length), ...word(aux ?? 4)];
    },
  );
  sectors[3].set(concat(...blocks));
  return sectors;
}

function computer(images, { model = '800', pal = false, isSlow = false } = {}) {
  const { cyclesPerSecond } = TELEVISIONS[pal ? 'pal' : 'ntsc'];
  const serial = new Peripherals({ disks: images.map((image) => openDiskMedium(image)), cyclesPerSecond });
  const machine = new Machine({ model, pal, serial, os: romImages()[model === '800' ? 'os800' : 'osXl'] });
  machine.isDrawing = false;
  if (!isSlow) installFastIo(machine, serial);
  return { machine, serial };
}

function finish({ machine, serial }) {
  expect(machine.run(60 * machine.television.cyclesPerSecond)).toBe('jammed');
  return {
    serial,
    cycles: machine.cycles,
    results: machine.memory.slice(RESULTS, RESULTS + 120),
    statuses: (count) => Array.from({ length: count }, (_, index) => machine.memory[RESULTS + 12 * index + 1]),
    buffer: (page, length = 128) => machine.memory.slice(BUFFERS + 0x100 * page, BUFFERS + 0x100 * page + length),
  };
}

const boot = (images, options = {}) => finish(computer(images, options));

describe.each([{ isSlow: false }, { isSlow: true }])('a disk on AltirraOS, %o', (options) => {
  it.each([
    ['ATR', {}, atr],
    ['enhanced XFD', { count: 1040 }, xfd],
    ['double-density ATR', { size: 256 }, atr],
    ['padded ATR', { size: 256 }, (sectors) => atr(sectors, 'padded')],
    ["SIO2PC's ATR", { size: 256 }, (sectors) => atr(sectors, 'sio2pc')],
    ['short ATR', { count: 19 }, atr],
    ['DCM', {}, (sectors) => concat(...dcm(sectors).passes)],
    ['ATX', {}, (sectors) => atx(tracksOf(sectors))],
  ])('boots from %s', (_, shape, imageOf) => {
    const sectors = bootSectors(CALL_SIO, [{ aux: 19 }], shape);
    const { statuses, buffer } = boot([imageOf(sectors)], options);
    expect([statuses(1), buffer(0, sectors[19].length)]).toEqual([[1], sectors[19]]);
  });

  it('may drive the port itself', () => {
    const sectors = bootSectors(DRIVE_THE_PORT);
    expect(boot([atr(sectors)], options).buffer(0, 130)).toEqual(concat(ascii('AC'), sectors[5]));
  });
});

describe('fast I/O', () => {
  const sectors = bootSectors(CALL_SIO, [
    { aux: 6 },
    { unit: 2, code: 'W', way: WRITES, aux: 700, page: 0 },
    { unit: 2, aux: 700 },
    { code: 'N', length: 12 },
    { device: 0x40, code: 'W', way: WRITES, length: 40, aux: 0x4e, page: 0 },
    { unit: 3 },
    { aux: 721 },
    { length: 200 },
    { code: 'O', way: WRITES, length: 12, page: 0 },
  ]);

  it.each([{ model: '800' }, { model: '130xe' }, { model: '800xl', pal: true }])(
    'gives what SIO gives on %o',
    (options) => {
      const [fast, slow] = [false, true].map((isSlow) => boot([atr(sectors), atr(sectors)], { ...options, isSlow }));
      expect(slow.statuses(9)).toEqual([1, 1, 1, 1, 1, 138, 139, 138, 144]);
      expect(fast.results).toEqual(slow.results);
      expect(fast.buffer(0, 0xa00)).toEqual(slow.buffer(0, 0xa00));
      expect([fast.buffer(2), fast.serial.printed]).toEqual([sectors[6], slow.serial.printed]);
      expect(fast.cycles).toBeLessThan(slow.cycles / 10);
    },
  );
});

describe('a protection check', () => {
  const requests = [{ aux: 19 }, { aux: 19 }, { aux: 20 }, { code: 'S', length: 4 }, { aux: 21 }, { aux: 21 }];
  const tracks = tracksOf(bootSectors(CALL_SIO, requests));
  tracks[1] = [
    { number: 1, at: 0, bytes: pattern(128, 1) },
    { number: 1, at: 0.5, bytes: pattern(128, 2) },
    { number: 3, at: 0.7, bytes: pattern(128, 3), status: 8, weakFrom: 100 },
  ];

  it('finds its duplicate, missing and weak sectors, even with fast I/O', () => {
    const { statuses, buffer } = boot([atx(tracks)]);
    expect(statuses(6)).toEqual([1, 1, 144, 1, 144, 144]);
    expect([buffer(0), buffer(1)]).toEqual(expect.arrayContaining([pattern(128, 1), pattern(128, 2)]));
    expect(buffer(3)[1]).toBe(0xef);
    expect(buffer(4, 100)).toEqual(pattern(100, 3));
    expect(buffer(4)).not.toEqual(buffer(5));
  });

  it('ends the same when the machine is saved and restored all along', () => {
    const image = atx(tracks);
    const alone = boot([image]);
    let { machine, serial } = computer([image]);
    while (machine.run(machine.cycles + 400_009) === 'time') {
      const state = structuredClone({ machine: machine.save(), serial: serial.save() });
      ({ machine, serial } = computer([image]));
      serial.restore(state.serial);
      machine.restore(state.machine);
    }
    expect(machine.cycles).toBe(alone.cycles);
    expect(machine.memory.slice(BUFFERS, BUFFERS + 0x600)).toEqual(alone.buffer(0, 0x600));
  });
});
