import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hexDigits } from '../../../src/input/numbers.js';
import { decodeText } from '../../../src/input/text.js';
import { openVolume } from '../../../src/media/open.js';
import { exportFiles } from '../../../src/tanktics/export/export.js';
import { importOriginal } from '../../../src/tanktics/import/import-original.js';
import { verify } from '../../../src/tanktics/parity/verify/verify.js';
import { ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { parseLayout } from '../../../src/tanktics/routines/layout-file.js';
import { parseMap } from '../../../src/tanktics/routines/map-text.js';
import { NATIVE_ROUTINES } from '../../../src/tanktics/routines/native/index.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { readRomSet } from '../../../src/tanktics/routines/rom-files.js';
import { mapOf } from '../../../src/tanktics/routines/rom-set.js';
import { encode, record, replay, volumeOf } from '../../parity/recording/support.js';
import { rearrangedGame } from '../../support/rearranged-game.js';
import { builtWith, movedBuild } from '../../support/rom-sets.js';
import { dataLoader } from './data-loader.js';

const MOVED = movedBuild();

const exported = (name, options) => openVolume(exportFiles({ seed: 7, ...options })[name], name);
const extents = ({ entries }) => ROUTINE_NAMES.map((name) => [name, entries[name].offset, entries[name].bytes]);

/** What the manual tells an owner to do: add each variable's address to layout.json, and change nothing else. */
function named(files, variables) {
  const layout = JSON.parse(decodeText(files['layout.json']));
  const edited = encode(JSON.stringify({ ...layout, variables: { ...variables, ...layout.variables } }));
  return readRomSet((name) => (name === 'layout.json' ? edited : files[name]));
}

describe.each([
  ['our disk', RECONSTRUCTION, (rom) => exported('tanktics.atr', { rom })],
  ['our tape', RECONSTRUCTION, (rom) => exported('tanktics.cas', { rom })],
  ['a build with its block and variables moved', MOVED, (rom) => exported('tanktics.atr', { rom, sparePages: 9 })],
  ['that build, left in a string by another loader', MOVED, dataLoader],
])('importing %s', (_, rom, volumeFor) => {
  it('recovers the entries, map and code, and verifies once the variables are named', () => {
    const { rom: found, files, unseen } = importOriginal(volumeFor(rom), { name: 'test' });
    expect(unseen).toEqual([]);
    expect(found.block).toEqual(rom.block);
    expect(extents(found.layout)).toEqual(extents(rom.layout));
    expect(found.layout.variables).toEqual({ mapPointer: rom.layout.variables.mapPointer, screenPointer: 0x58 });
    expect(found.files[`tables-${hexDigits(rom.layout.files['tables.bin'], 4)}.bin`]).toEqual(rom.files['tables.bin']);
    expect(parseMap(decodeText(files['map.txt']))).toEqual(mapOf(rom));

    const verdicts = verify({ rom: named(files, rom.layout.variables), cases: 60 });
    expect(verdicts.filter(({ status }) => status !== 'sampled')).toEqual([]);
  });
});

describe('import', () => {
  it('still reads a layout that version 1 wrote', () => {
    const { entries, variables } = parseLayout(readFileSync('fixtures/formats/v1.layout.json', 'utf8'));
    expect(entries.step).toMatchObject({ offset: 606, seen: { writes: ['$0604-$0605', '$060C'] } });
    expect(variables.mapPointer).toBe(0xcb);
  });

  it('lists what a routine was seen to touch', () => {
    const { entries } = importOriginal(dataLoader(RECONSTRUCTION), { name: 'test' }).rom.layout;
    expect(entries.terrain.seen).toMatchObject({
      reads: ['$00CB-$00CE', '$00D1', '$0604-$0605', 'map'],
      writes: ['$00CD-$00CE', '$00D1', '$060D'],
    });
    expect(Object.keys(entries.terrain.temporaries)).toEqual(['temp00CD', 'temp00D1']);
    expect(entries.sight.seen).toMatchObject({ runs: 1, peeked: ['$0611'] });
  });

  it('ends the block at a last branch that stands for a jump', () => {
    const rom = builtWith({
      'routines/scroll.asm': (text) => `${text}\n.again  clc\n        bcc .blank\n`.replace('bpl .blank', 'bpl .again'),
    });
    expect(importOriginal(dataLoader(rom), { name: 'test' }).rom.block).toEqual(rom.block);
  });

  it('follows the reads to a map that lies apart from the code', () => {
    const { rom, files, mapAddress, loadAddress, warnings } = importOriginal(rearrangedGame(), { name: 'test' });
    expect([loadAddress - mapAddress, warnings]).toEqual([0x300, []]);
    expect(parseMap(decodeText(files['map.txt']))).toEqual(mapOf(RECONSTRUCTION));
    expect(mapOf(rom)).toEqual(mapOf(RECONSTRUCTION));
  });

  it('warns of a link entry that is not whole, and goes on', () => {
    const { rom, warnings } = importOriginal(dataLoader(RECONSTRUCTION, 'POKE 1063,234'), { name: 'test' });
    expect(warnings).toEqual([
      'the link entry at 1063 (move-commit) begins with NOP, not PLA, so BASIC cannot call it',
    ]);
    expect(rom.block).toEqual(RECONSTRUCTION.block);
  });

  it('leaves out an entry that holds no JMP', () => {
    const { rom, warnings } = importOriginal(dataLoader(RECONSTRUCTION, 'POKE 1084,96'), { name: 'test' });
    expect(warnings).toEqual(['the link entry at 1083 (scroll) holds no JMP, so it is left out']);
    expect(rom.layout.entries.scroll.bytes).toBe(0);
  });

  it('says so when a program fills no link block', () => {
    expect(() => importOriginal(volumeOf('10 INPUT A\n20 PRINT 1/0\n'), { name: 'test' })).toThrow(
      /never filled a link block \(0 of the 16/,
    );
  });

  it('says so when the link block leads to no code', () => {
    const listing = '10 FOR E=1023 TO 1083 STEP 4:POKE E,104:POKE E+1,76:POKE E+2,0:POKE E+3,128:NEXT E\n';
    expect(() => importOriginal(volumeOf(listing), { name: 'test' })).toThrow('leads to $8000, where there is no code');
  });
});

describe('a port of the named routines', () => {
  const statuses = (verdicts) => new Set(verdicts.map(({ status }) => status));

  it('agrees with a recording of our game, and a wrong one does not', () => {
    const text = record(exported('tanktics.atr', { rom: RECONSTRUCTION }), '222221L\n11\n9');
    // The loader's own mover is not one of the sixteen.
    const verdicts = replay(text, NATIVE_ROUTINES).filter(({ routine }) => routine);
    expect(verdicts.map(({ routine }) => routine)).toEqual(expect.arrayContaining(['move', 'sight', 'scroll']));
    expect(statuses(verdicts)).toEqual(new Set(['agreed']));
    const wrong = replay(text, { terrain: (memory) => memory.set('ground', 15) });
    expect(wrong.find(({ mismatch }) => mismatch).mismatch.differences).toMatchObject([{ address: 0x60d, port: 15 }]);
  });

  it("needs another build's ROM set for a recording of that build", () => {
    const text = record(dataLoader(MOVED), 'A');
    expect(statuses(replay(text, NATIVE_ROUTINES, MOVED))).toEqual(new Set(['agreed']));
    expect(statuses(replay(text, NATIVE_ROUTINES))).toEqual(new Set(['unchecked']));
  });
});
