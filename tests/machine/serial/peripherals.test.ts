import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ascii, atr, pattern, sampleDisk } from '../../media/images.js';
import { Cable } from './cable.js';

const DISK = atr(sampleDisk());
const [D1, PRINTER] = [0x31, 0x40];

describe('the serial bus', () => {
  it('has a drive only where there is a disk', () => {
    const cable = new Cable(DISK, undefined, DISK, DISK);
    const answers = [0x31, 0x32, 0x33, 0x34, 0x35, 0x4f].map((id) => cable.ask(id, 'S').answers);
    expect(answers).toEqual(['AC', '', 'AC', 'AC', '', '']);
    expect(() => new Cable(DISK, DISK, DISK, DISK, DISK)).toThrow('there are 5 disks for 4 drives');
  });

  it.each([{ sum: 0 }, { bit: 47 }, { bit: 104 }])('ignores a command sent with %o', (fault) => {
    const cable = new Cable(DISK);
    cable.command(D1, 'S', 0, fault);
    expect(cable.listen()).toEqual([]);
  });

  it("answers within the protocol's limits", () => {
    const [ack, dataAck, complete] = new Cable(DISK).ask(D1, 'P', 1, pattern(128)).heard.map(({ ms }) => ms);
    expect([ack > 0 && ack < 16, dataAck > 0.85 && dataAck < 16, complete - dataAck > 0.77]).toEqual([
      true,
      true,
      true,
    ]);
  });

  it('refuses a data frame with a wrong checksum', () => {
    const cable = new Cable(DISK);
    cable.command(D1, 'P', 1);
    cable.listen();
    cable.send(new Uint8Array(128).fill(1), { sum: 0 });
    expect(cable.listen().map(({ byte }) => byte)).toEqual([0x4e]);
    expect([cable.status()[0], cable.bus.disks[0].isChanged]).toEqual([2, false]);
  });

  it('drops a half-done command for a new one', () => {
    const cable = new Cable(DISK);
    cable.command(D1, 'P', 1);
    cable.send([1, 2, 3]);
    expect(cable.ask(D1, 'S').answers).toBe('AC');
  });

  it('prints lines without their padding', () => {
    const cable = new Cable();
    expect(cable.ask(PRINTER, 'W', 0x4e, ascii('X'.repeat(40))).answers).toBe('AAC');
    expect(cable.ask(PRINTER, 'W', 0x53, ascii('END\x9b'.padEnd(29))).answers).toBe('AAC');
    expect(cable.ask(PRINTER, 'R').answers).toBe('N');
    expect(cable.status(PRINTER)).toEqual([1, 0x53, 6, 0]);
    expect(cable.bus.printed).toEqual(ascii(`${'X'.repeat(40)}END\x9b`));
  });

  it('does the same after any traffic, whether or not it is saved and restored at every step', () => {
    const frame = (length) => (cable) => cable.send(pattern(length));
    const step = fc.oneof(
      fc
        .tuple(fc.constantFrom(D1, D1, PRINTER), fc.constantFrom(...'RWPSNO!"?'), fc.constantFrom(0, 1, 0x4e, 700, 900))
        .map((command) => (cable) => cable.command(...command)),
      fc.constantFrom(frame(128), frame(40), frame(12), frame(63), (cable) => cable.listen()),
      fc.boolean().map((isAsserted) => (cable) => cable.bus.setCommand(isAsserted, cable.time)),
    );
    const property = fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), (steps) => {
      const [alone, moved] = [new Cable(DISK), new Cable(DISK)];
      for (const take of steps) {
        const state = structuredClone(moved.bus.save());
        moved.bus = new Cable(DISK).bus;
        moved.bus.restore(state);
        expect(take(moved)).toEqual(take(alone));
      }
      expect(moved.bus.save()).toEqual(alone.bus.save());
    });
    fc.assert(property, { seed: 12, numRuns: 40 });
  });
});
