import { describe, expect, it } from 'vitest';
import { checkSubject, formatFailure } from '../../src/library/parity.js';

const block = (...bytes) => ({ block: { address: 0x600, bytes: Uint8Array.from(bytes) } });
const at = (name, address, bytes = 1) => ({ name, places: [{ address, bytes }] });
const inA = (name) => ({ name, places: [{ register: 'A' }] });

/** CLC, ADC $80, BCC +2, LDA #$FF, RTS. */
const SATURATING_ADD = {
  name: 'add',
  image: block(0x18, 0x65, 0x80, 0x90, 0x02, 0xa9, 0xff, 0x60),
  entry: 0x600,
  convention: 'jsr',
  inputs: [inA('level'), { ...at('gain', 0x80), domain: { least: 1, most: 9 } }],
  outputs: [inA('sum')],
  cycleLimit: 50,
};
const add = (memory) => memory.set('sum', Math.min(255, memory.get('level') + memory.get('gain')));

describe('a subject written by hand', () => {
  it('is plain data, and proves a right port', () => {
    expect(checkSubject(structuredClone(SATURATING_ADD), add, { exhaustive: true })).toMatchObject({
      status: 'proved',
      cases: 256 * 9,
      instructionCoverage: 1,
      branchCoverage: 1,
      sampled: ['stack pointer'],
      fixed: ['decimal mode off'],
    });
  });

  it('fails a wrong port, on a case shrunk to the edge of the error', () => {
    const wraps = (memory) => memory.set('sum', memory.get('level') + memory.get('gain'));
    const { status, mismatch } = checkSubject(SATURATING_ADD, wraps);
    expect(status).toBe('failed');
    expect(mismatch.differences).toMatchObject([{ name: 'A', emulated: 255, native: 0 }]);
    expect(formatFailure(mismatch)).toMatch(/^add differs for level=\d+ gain=\d, shrunk from case/);
  });

  it('holds both sides to its rights', () => {
    expect(checkSubject(SATURATING_ADD, (memory) => memory.poke(0x80, 0)).mismatch.fault).toBe(
      'the native side wrote outside its contract, to $0080 (gain)',
    );
    expect(checkSubject({ ...SATURATING_ADD, inputs: [inA('level')] }, () => {}).mismatch.fault).toBe(
      'add+$01 read outside its contract, from $0080',
    );
  });

  it('may take arguments from USR, and give a result', () => {
    const swap = {
      name: 'swap',
      // PLA, PLA, STA $D4, PLA, STA $D5, RTS
      image: block(0x68, 0x68, 0x85, 0xd4, 0x68, 0x85, 0xd5, 0x60),
      entry: 0x600,
      convention: 'usr',
      inputs: [{ name: 'word', places: [{ argument: 0 }] }],
      outputs: [at('result', 0xd4, 2)],
      cycleLimit: 50,
    };
    const port = ({ args: [word] }) => (word >> 8) | ((word & 0xff) << 8);
    expect(checkSubject(swap, port, { exhaustive: true })).toMatchObject({ status: 'proved', cases: 65_536 });
    expect(checkSubject(swap, ({ args }) => args[0]).mismatch.inputs).toEqual([
      expect.stringMatching(/^word=(0,1|1,0)$/),
    ]);
  });

  it('may read and write behind two pointers', () => {
    const copy = {
      name: 'copy',
      image: {
        // LDY #3, LDA ($80),Y, STA ($82),Y, DEY, BPL -7, RTS
        ...block(0xa0, 3, 0xb1, 0x80, 0x91, 0x82, 0x88, 0x10, 0xf9, 0x60),
        fixed: [{ address: 0x80, bytes: Uint8Array.of(0x00, 0x30, 0xfe, 0x40) }],
      },
      entry: 0x600,
      convention: 'jsr',
      inputs: [{ name: 'from', places: [{ pointer: 0x80, bytes: 4 }] }],
      outputs: [{ name: 'to', places: [{ pointer: 0x82, bytes: 4 }] }],
      cycleLimit: 200,
    };
    const copies = (count) => (memory) => {
      for (let index = 0; index < count; index++) memory.set('to', memory.get('from', index), index);
    };
    expect(checkSubject(copy, copies(4))).toMatchObject({ status: 'sampled', cases: 2000 });
    expect(checkSubject(copy, copies(3)).mismatch.differences).toMatchObject([{ address: 0x4101 }]);
  });
});
