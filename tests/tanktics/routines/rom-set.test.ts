import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { OPCODES } from '../../../src/cpu/opcodes.js';
import { RAM_END } from '../../../src/firmware/locations.js';
import { ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { CONTRACTS } from '../../../src/tanktics/routines/contracts/index.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { generatedFiles } from '../../../tools/generated-files.js';
import { assembleRomSet, readSources } from '../../../tools/rom/assemble-rom-set.js';

const { block, layout } = RECONSTRUCTION;
const sources = readSources();

function instructionsOf(name) {
  const { offset, bytes } = layout.entries[name];
  const instructions = [];
  for (let at = offset; at < offset + bytes; at += OPCODES[block[at]].length) {
    instructions.push({ ...OPCODES[block[at]], at, operand: block[at + 1] | (block[at + 2] << 8) });
  }
  return instructions;
}

/** The names on a header line and those continuing it, without their remarks. */
function header(name, label) {
  const [, text] = new RegExp(`^;   ${label} +(.*(?:\\n; {9}.*)*)`, 'm').exec(sources[`routines/${name}.asm`]);
  const items = text
    .split(/\n; +/)
    .flatMap((line) => line.replace(/;.*|\(.*?\)| {2}.*|, by .*|^nothing$/g, '').split(','));
  return items.map((item) => item.trim()).filter(Boolean);
}

const namesOf = (fields) =>
  fields.flatMap(({ name, storage }) => ('register' in storage[0] ? storage.map(({ register }) => register) : [name]));

it('has no stale generated file', () => {
  const stale = Object.entries(generatedFiles()).filter(
    ([path, content]) => !readFileSync(new URL(`../../../${path}`, import.meta.url)).equals(Buffer.from(content)),
  );
  expect(
    stale.map(([path]) => path),
    'run npm run generate',
  ).toEqual([]);
});

it('holds 384 bytes of map and then at most 1279 of routines', () => {
  const code = Object.values(layout.entries).reduce((sum, { bytes }) => sum + bytes, 0);
  expect(block.length).toBe(384 + code);
  expect(code).toBeLessThanOrEqual(1279);
});

it.each([0x0881, 0x9aff])('assembles to the same bytes at %i', (origin) => {
  expect(assembleRomSet(sources, origin).rom.hash).toBe(RECONSTRUCTION.hash);
});

describe.each(ROUTINE_NAMES)('%s', (name) => {
  const { inputs, outputs, calls } = CONTRACTS[name];
  const instructions = instructionsOf(name);

  it('calls what its contract says, all through the link block', () => {
    const jumps = instructions.filter(({ mnemonic }) => /^(jsr|jmp)$/i.test(mnemonic));
    const callees = jumps.map(({ mode, operand }) => mode === 'absolute' && ROUTINE_NAMES[(operand - 1024) / 4]);
    expect(new Set(name === 'move' ? [...callees, 'move-choose'] : callees)).toEqual(new Set(calls));
  });

  it('uses documented opcodes, and no address that could reach hardware', () => {
    const reach = ({ mode, operand }) => (mode.startsWith('absolute') ? operand + 255 : 0);
    expect(instructions.filter((instruction) => !instruction.documented || reach(instruction) >= RAM_END)).toEqual([]);
  });

  it('has a header that agrees with its contract', () => {
    expect(['In', 'Out', 'Calls'].map((label) => header(name, label))).toEqual([
      namesOf(inputs),
      namesOf(outputs),
      calls,
    ]);
  });
});
