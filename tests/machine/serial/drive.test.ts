import { describe, expect, it } from 'vitest';
import { atx } from '../../media/atx-images.js';
import { atr, pattern, sampleDisk } from '../../media/images.js';
import { Cable, MS, TURN_MS } from './cable.js';

const SECTORS = sampleDisk();
const [SINGLE, ENHANCED, DOUBLE] = [atr(SECTORS), atr(sampleDisk(1040)), atr(sampleDisk(720, 256))];
const [ONE, TWO] = [pattern(128, 1), pattern(128, 2)];
const D1 = 0x31;

describe('a drive', () => {
  it('reads a sector', () => {
    expect(new Cable(SINGLE).read(4)).toMatchObject({ answers: 'AC', data: SECTORS[4] });
  });

  it('sends half of a double-density boot sector', () => {
    const cable = new Cable(DOUBLE);
    expect([3, 4].map((number) => cable.read(number).data.length)).toEqual([128, 256]);
  });

  it.each([
    ['R', 0],
    ['R', 721],
    ['W', 721],
    ['?', 0],
  ])('refuses %s %i, and says so once in its status', (code, aux) => {
    const cable = new Cable(SINGLE);
    expect(cable.ask(D1, code, aux).answers).toBe('N');
    expect([cable.status()[0], cable.status()[0]]).toEqual([1, 0]);
  });

  it('tells its density and whether its motor runs', () => {
    const cable = new Cable(SINGLE, ENHANCED, DOUBLE);
    expect([0x31, 0x32, 0x33].map((id) => cable.status(id))).toEqual(
      [0, 0x80, 0x20].map((flags) => [flags, 0xff, 0xe0, 0]),
    );
    cable.read(1);
    expect(cable.status()[0]).toBe(0x10);
    cable.time += 10_000 * MS;
    expect(cable.status()[0]).toBe(0);
  });

  it('writes, and leaves the image alone', () => {
    const image = SINGLE.slice();
    const cable = new Cable(image);
    expect(cable.ask(D1, 'P', 4, ONE).answers).toBe('AAC');
    expect([cable.read(4).data, cable.bus.disks[0].sector(4)]).toEqual([ONE, ONE]);
    expect(Buffer.compare(image, SINGLE)).toBe(0);
  });

  it.each([
    [SINGLE, '!', 720, 128],
    [SINGLE, '"', 1040, 128],
    [ENHANCED, '!', 720, 128],
    [DOUBLE, '!', 720, 256],
  ])('formats (%#)', (image, code, sectorCount, sectorBytes) => {
    const cable = new Cable(image);
    cable.ask(D1, 'P', 1, ONE);
    const { answers, data, ms } = cable.ask(D1, code);
    expect([answers, data.length, data[0], data[1]]).toEqual(['AC', sectorBytes, 0xff, 0xff]);
    expect(ms).toBeGreaterThan(30_000);
    expect(cable.bus.disks[0].sectorCount).toBe(sectorCount);
    expect([...cable.read(1).data, ...cable.read(360).data].some(Boolean)).toBe(false);
  });

  it.each([
    [SINGLE, [40, 1, 0, 18, 0, 0, 0, 128]],
    [ENHANCED, [40, 1, 0, 26, 0, 4, 0, 128]],
    [atr(sampleDisk(1440, 256)), [40, 1, 0, 18, 1, 4, 1, 0]],
    [atr(sampleDisk(2000, 256)), [1, 1, 7, 208, 0, 4, 1, 0]],
  ])('describes its disk in a PERCOM block (%#)', (image, block) => {
    expect([...new Cable(image).ask(D1, 'N').data]).toEqual([...block, 255, 0, 0, 0]);
  });

  it('formats as a PERCOM block asks, if a disk can be so', () => {
    const cable = new Cable(SINGLE);
    expect(cable.ask(D1, 'O', 0, [40, 1, 0, 18, 0, 4, 0, 99, 255, 0, 0, 0]).answers).toBe('AAE');
    expect(cable.ask(D1, 'O', 0, [40, 1, 0, 18, 1, 4, 1, 0, 255, 0, 0, 0]).answers).toBe('AAC');
    cable.ask(D1, '!');
    expect(cable.read(1440).data).toEqual(new Uint8Array(256));
  });
});

describe("a drive's timing", () => {
  const timeOf = (cable, numbers) => numbers.reduce((ms, number) => ms + cable.read(number).ms, 0);

  it.each([
    [SINGLE, 18, 9],
    [ENHANCED, 26, 13],
    [DOUBLE, 18, 14.3],
  ])('reads the sectors of a track in the turns that the manual gives (%#)', (image, count, turns) => {
    const cable = new Cable(image);
    cable.read(count + 1);
    const rest = Array.from({ length: count - 1 }, (_, index) => count + 2 + index);
    expect(Math.abs(timeOf(cable, rest) / TURN_MS - turns)).toBeLessThan(0.25);
  });

  it('takes a turn to read the same sector again, and one more to verify a write', () => {
    const cable = new Cable(SINGLE);
    cable.read(5);
    expect(cable.read(5).ms).toBeCloseTo(TURN_MS, 1);
    cable.ask(D1, 'P', 5, ONE);
    expect(cable.ask(D1, 'P', 5, ONE).ms).toBeCloseTo(TURN_MS, 1);
    expect(cable.ask(D1, 'W', 5, ONE).ms).toBeCloseTo(2 * TURN_MS, 1);
  });

  it('takes 90 ms at best for a sector, as an 810 does', () => {
    const cable = new Cable(SINGLE);
    const times = Array.from({ length: 400 }, (_, step) => {
      cable.waitFor(step / 400);
      return cable.read(1).ms;
    });
    expect(Math.abs(Math.min(...times) - 90.16)).toBeLessThan(0.7);
  });

  it('misses a turn while it seeks', () => {
    const cable = new Cable(SINGLE);
    cable.read(1);
    expect([19, 703].map((number) => cable.read(number).ms / TURN_MS)).toEqual([expect.closeTo(1), expect.closeTo(2)]);
  });
});

describe('a protected disk', () => {
  const track = [
    { number: 1, at: 0.2, bytes: ONE },
    { number: 1, at: 0.7, bytes: TWO },
    { number: 2, at: 0.1 },
    { number: 3, at: 0.3, bytes: ONE, status: 0x08 },
    { number: 4, at: 0.4, bytes: ONE, status: 0x20 },
    { number: 5, at: 0.5, bytes: ONE, status: 0x06 },
    { number: 6, at: 0.6, bytes: ONE, status: 0x08, weakFrom: 64 },
    { number: 7, at: 0.15, bytes: ONE, status: 0x08 },
    { number: 7, at: 0.8, bytes: TWO },
    { number: 8, at: 0.9, status: 0x18 },
    { number: 9, at: 0.95, bytes: ONE, status: 0x2e },
  ];
  const image = atx([track]);

  it.each([
    ['no data', 2, 0xef, 0xef],
    ['no address', 10, 0xef, 0xef],
    ['no track', 100, 0xef, 0xef],
    ['a bad address', 8, 0xe7, 0xe7],
    ['a bad CRC', 3, 0xf7, 0xf7],
    ['a deleted mark', 4, 0x9f, 0xdf],
    ['too many bytes', 5, 0xfc, 0xf9],
    ['three faults', 9, 0x9c, 0xd1],
  ])('reports a sector with %s as an 810 and a 1050 do', (_, number, ...statuses) => {
    for (const [density, status] of statuses.entries()) {
      const cable = new Cable(atx([track], density));
      expect(cable.read(number).answers).toBe('AE');
      expect(cable.status()[1]).toBe(status);
    }
  });

  it('gives whichever duplicate comes round first', () => {
    const cable = new Cable(image);
    const read = [0, 0.5, 0.19, 0.8].map((angle) => {
      cable.waitFor(angle);
      return cable.read(1).data;
    });
    expect(read).toEqual([ONE, TWO, TWO, ONE]);
  });

  it('tries again after an error, and so finds a sound duplicate', () => {
    expect(new Cable(image).read(7)).toMatchObject({ answers: 'AC', data: TWO });
  });

  it("sends a bad sector's data, after its tries", () => {
    const { data, ms } = new Cable(image).read(3);
    expect(data).toEqual(ONE);
    expect(Math.floor(ms / TURN_MS)).toBe(3);
  });

  it('looks long for a missing sector, and then sends the one before', () => {
    const cable = new Cable(image);
    cable.read(7);
    const { data, ms } = cable.read(2);
    expect(data).toEqual(TWO);
    expect(ms).toBeGreaterThan(1500);
  });

  it('reads weak bits differently each time, and the same in each run', () => {
    const cable = new Cable(image);
    const [first, second] = [cable.read(6).data, cable.read(6).data];
    expect([first.subarray(0, 64), second.subarray(0, 64)]).toEqual([ONE.subarray(0, 64), ONE.subarray(0, 64)]);
    expect(first.filter((byte, at) => byte !== second[at]).length).toBeGreaterThan(56);
    expect(new Cable(image).read(6).data).toEqual(first);
  });

  it('is mended by a write wherever there is a sound address', () => {
    const cable = new Cable(image);
    const answers = [2, 6, 8, 10].map((number) => cable.ask(D1, 'W', number, TWO).answers);
    expect(answers).toEqual(['AAC', 'AAC', 'AAE', 'AAE']);
    for (const number of [2, 6]) expect(cable.read(number)).toMatchObject({ answers: 'AC', data: TWO });
  });

  it('has only one of two duplicates changed by a write', () => {
    const cable = new Cable(image);
    cable.ask(D1, 'P', 1, pattern(128, 3));
    expect(cable.bus.disks[0].copiesOf(1).map(({ bytes }) => bytes)).toEqual([ONE, pattern(128, 3)]);
  });
});
