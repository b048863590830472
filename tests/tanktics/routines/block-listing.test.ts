import { expect, it } from 'vitest';
import { listBlock } from '../../../src/tanktics/routines/block-listing.js';
import { ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { MAP_BYTES } from '../../../src/tanktics/routines/terrain.js';
import { reassemble } from '../../support/reassemble.js';

const { block, layout } = RECONSTRUCTION;

function withEntries(change, rest = {}) {
  const entries = Object.fromEntries(ROUTINE_NAMES.map((name) => [name, { ...layout.entries[name], ...change(name) }]));
  return { ...RECONSTRUCTION, layout: { ...layout, entries, ...rest } };
}

it.each([undefined, 0, 0x10000 - block.length])('reassembles the block loaded at %s', (address) => {
  const listing = listBlock(RECONSTRUCTION, { address });
  expect(reassemble(listing.source).bytes).toEqual([...block]);
  // At 0 the block lies over the link block, so its calls land in the middle of its own instructions.
  if (address !== 0) expect(listing.dataBytes).toBe(MAP_BYTES);
});

it.each(ROUTINE_NAMES)('reassembles %s', (routine) => {
  const { offset, bytes } = layout.entries[routine];
  const { source } = listBlock(RECONSTRUCTION, { routine });
  expect(reassemble(source).bytes).toEqual([...block.subarray(offset, offset + bytes)]);
  expect(source).toMatch(new RegExp(`; ${routine} \\(10\\d\\d\\): .*\n;   In `));
});

it('names every address that the reconstruction uses, and marks its jumps', () => {
  const code = listBlock(RECONSTRUCTION).statements.filter(({ kind }) => kind === 'code');
  expect(code.map(({ text }) => text).filter((text) => /[ (]\$/.test(text))).toEqual([]);
  expect(code.map(({ text }) => text)).toContain('JSR link_stagger');
  expect(code.filter(({ comment }) => comment === '[always]')).toHaveLength(layout.jumps.length);
});

it('lists a build whose layout names nothing but its entries', () => {
  const rom = withEntries(() => ({ temporaries: {}, bytes: 0 }), { variables: {}, tables: {}, jumps: [] });
  const listing = listBlock(rom);
  expect(reassemble(listing.source).bytes).toEqual([...block]);
  expect(listing.dataBytes).toBe(MAP_BYTES);
  expect(() => listBlock(rom, { routine: 'path' })).toThrow('no bytes');
});

it("gives a shared temporary each routine's own name for it", () => {
  const { pairs } = layout.entries.stagger.temporaries;
  const rom = withEntries((name) => (name === 'terrain' ? { temporaries: { 'my own': pairs } } : {}));
  expect(listBlock(rom, { routine: 'terrain' }).source).toContain(' my_own');
  expect(listBlock(rom, { routine: 'stagger' }).source).toContain(' pairs');
});
