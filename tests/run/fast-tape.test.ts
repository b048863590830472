import { expect, it } from 'vitest';
import { Machine } from '../../src/machine/machine.js';
import { TapeDeck } from '../../src/machine/serial/tape-deck.js';
import { serveTapeSio, skipLeaders } from '../../src/run/fast-tape.js';
import { machineCode } from '../support/executables.js';

const SECOND = 1_789_773;
const block = (bytes, baud = 600) => ({ gapMs: 1000, baud, bytes: Uint8Array.from(bytes) });
const GOOD = [0x55, 0x55, 0x60, 0x0b];

function rig(blocks, os = new Uint8Array(0x2800)) {
  const deck = new TapeDeck({ blocks }, SECOND);
  const machine = new Machine({ os, serial: deck });
  const sio = (direction, gaps = 0x80) => {
    machine.memory.set([0x60, 0, 0x52, direction, 0, 6, 35, 0, 3, 0, 0, gaps], 0x300);
    return serveTapeSio(machine, deck);
  };
  return { deck, machine, sio };
}

it('gives success, a wrong checksum and a time-out as SIO does', () => {
  const { machine, sio } = rig([block(GOOD), block([0x55, 0x55, 7, 0]), block([0x55, 0x55])]);
  expect([sio(0x40), machine.memory[0x602], sio(0x40), machine.memory[0x602]]).toEqual([1, 0x60, 143, 7]);
  expect([sio(0x40), sio(0x40)]).toEqual([138, 138]);
});

it('leaves the tape just past the record, and the measured speed in CBAUD', () => {
  const { deck, machine, sio } = rig([block(GOOD, 800), block([0])]);
  sio(0x40);
  expect((deck.nextFall(machine.cycles) - machine.cycles) / SECOND).toBeCloseTo(1, 2);
  expect([...machine.memory.subarray(0x2ee, 0x2f0)]).toEqual([0x58, 0x04]);
});

it('stops the motor only between records with long gaps', () => {
  const { deck, sio } = rig([block(GOOD), block(GOOD)]);
  expect([0x80, 0].map((gaps) => sio(0x40, gaps) === 1 && deck.isMotorOn)).toEqual([true, false]);
});

it('records what is written, with its checksum and gap', () => {
  const { deck, machine, sio } = rig([]);
  machine.memory.set(GOOD.slice(0, 3), 0x600);
  expect([sio(0x80, 0), sio(0x80)]).toEqual([1, 1]);
  expect(deck.recorded).toEqual([3000, 260].map((gapMs) => ({ ...block(GOOD), gapMs })));
});

/** A system that waits on timer 3 as Atari's do, with a vertical blank that only counts frames. */
function leaderRig({ frames, motor = 0x34, critic = 0, waitAt = 0xf100 }) {
  const os = new Uint8Array(0x2800);
  const put = (address, source) => os.set(machineCode(address, source), address - 0xd800);
  put(0xf000, `ldx #$ff | txs | lda #${motor} | sta $d302 | lda #$40 | sta $d40e | jmp ${waitAt}`);
  put(0xf100, 'wait: jmp wait');
  put(0xf200, 'pha | txa | pha | tya | pha | jmp $f300');
  put(0xf300, 'pla | tay | pla | tax | pla | rti');
  put(0xe45f, 'jmp $f300');
  put(0xfffa, '.word $f200, $f000');
  const { deck, machine } = rig([], os);
  machine.memory.set(machineCode(0x600, 'wait: jmp wait'), 0x600);
  machine.memory.set([frames & 0xff, frames >> 8], 0x21c);
  machine.memory[0x42] = critic;
  skipLeaders(machine, deck);
  machine.run(machine.cyclesPerFrame);
  const wound = Math.round(deck.positionAt(machine.cycles) / machine.cyclesPerFrame);
  return { left: machine.memory[0x21c] + 0x100 * machine.memory[0x21d], wound };
}

it.each([576, 480, 1152, 960])('winds through a leader of %d frames', (frames) => {
  expect(leaderRig({ frames })).toEqual({ left: 1, wound: frames });
});

it.each([{ motor: 0x3c }, { critic: 1 }, { waitAt: 0x600 }])('leaves a timer alone with %j', (change) => {
  expect(leaderRig({ frames: 576, ...change }).left).toBe(576);
});
