import { describe, expect, it } from 'vitest';
import { parseLegend, readMap } from '../../../src/tanktics/import/map-file.js';
import { parseMap } from '../../../src/tanktics/routines/map-text.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { mapOf } from '../../../src/tanktics/routines/rom-set.js';

const MAP = mapOf(RECONSTRUCTION);
const CODES = { plain: 1, forest: 2, lake: 3, rough: 4, depression: 5, road: 6 };

/** Our map under other codes; `indexOf` gives the hex that each half-byte holds. */
const packed = (indexOf) =>
  Uint8Array.from({ length: 384 }, (_, at) => (CODES[MAP[indexOf(2 * at)]] << 4) | CODES[MAP[indexOf(2 * at + 1)]]);

describe('an imported map', () => {
  it.each([
    ['rows-high', (half) => half],
    ['rows-low', (half) => half ^ 1],
    ['columns-high', (half) => (half % 24) * 32 + Math.floor(half / 24)],
  ])('is guessed from other codes packed %s, and says so', (packing, indexOf) => {
    const { reading, text } = readMap(packed(indexOf), {});
    expect(reading).toMatchObject({ packing, isGuessed: true });
    expect(text).toContain('GUESS');
    expect(parseMap(text)).toEqual(MAP);
  });

  it("takes the owner's word over the guess", () => {
    const { text } = readMap(packed(Number), { terrain: parseLegend('3=Depression, 5=lake') });
    const swapped = { lake: 'depression', depression: 'lake' };
    expect(parseMap(text)).toEqual(MAP.map((terrain) => swapped[terrain] ?? terrain));
  });

  it.each(['16=lake', '1=swamp', 'lake', '1=lake=2', ''])('refuses the legend %j', (text) => {
    expect(() => parseLegend(text)).toThrow(/--terrain|a terrain code/);
  });
});
