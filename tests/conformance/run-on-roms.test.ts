import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openDiskMedium } from '../../src/media/disk-medium.js';
import { writeAtr } from '../../src/media/write-disk.js';
import { json, scratchFolder, tanktics } from '../support/cli.js';
import { romImages } from '../support/roms.js';
import { bytesOf, ofType, parsed } from '../trace/recording.js';

const ROMS = '--os os.rom --basic-rom basic.rom';

function folderWith(files, os = 'os800') {
  const cwd = scratchFolder();
  const all = { 'os.rom': romImages()[os], 'basic.rom': romImages().basic, ...files };
  for (const [name, content] of Object.entries(all)) writeFileSync(join(cwd, name), content);
  return { cwd, read: (name) => readFileSync(join(cwd, name)) };
}

function loader(hex) {
  const bytes = bytesOf(hex);
  const data = bytes.map((byte, index) => `${100 + index} DATA ${byte}\n`).join('');
  return `10 FOR I=0 TO ${bytes.length - 1}:READ B:POKE 1536+I,B:NEXT I\n${data}`;
}

/** Waits for a vertical blank, prints A through CIO, and gives its argument plus 1. */
const ROUTINE =
  '68 68 85 D5 68 85 D4 A5 14 C5 14 F0 FC A2 00 A9 0B 9D 42 03 8A 9D 48 03 9D 49 03 A9 41 20 56 E4 E6 D4 60';
const portAdding = (amount) => `export function usr({ args, peek, poke, system }) {
  poke(212, args[0]); poke(213, args[0] >> 8);
  for (const start = peek(20); peek(20) === start; );
  poke(834, 11); poke(840, 0); poke(841, 0);
  system('CIOV', { a: 65 });
  return args[0] + ${amount};
}`;

it.each(['os800', 'osXl'])('traces, records and verifies the USR calls of a BASIC in ROM, on %s', (os) => {
  const program = `${loader(ROUTINE)}30 FOR I=1 TO 3:PRINT USR(1536,I*300):NEXT I\n`;
  const { cwd, read } = folderWith({ 'p.lst': program, 'right.mjs': portAdding(1), 'wrong.mjs': portAdding(2) }, os);
  const { output } = json(`run p.lst ${ROMS} --trace t.jsonl --record c.jsonl`, { cwd });
  expect(output.slice(0, 3)).toEqual(['A301', 'A601', 'A901']);
  const calls = ofType(parsed(read('t.jsonl')), 'call');
  const usr = calls.filter(({ via }) => via === 'usr');
  expect(usr).toMatchObject([300, 600, 900].map((arg1) => ({ line: 30, address: 1536, inputs: { arg1 } })));
  expect(calls.filter(({ via }) => via === 'interrupt').length).toBeGreaterThanOrEqual(3);
  const { addresses } = json('verify --calls c.jsonl --port right.mjs', { cwd });
  expect(addresses).toMatchObject([{ status: 'agreed', agreed: 3 }]);
  expect(tanktics('verify --calls c.jsonl --port wrong.mjs', { cwd }).status).toBe(1);
});

it('keeps a disk that was written to beside the one that was given', () => {
  const disk = writeAtr([]);
  // Writes page 6 to sector 700 of drive 1, through DSKINV.
  const setup = '20 POKE 769,1:POKE 770,87:POKE 772,0:POKE 773,6:POKE 778,188:POKE 779,2:X=USR(1536)\n';
  const { cwd, read } = folderWith({ 'p.lst': loader('68 4C 53 E4') + setup, 'data.atr': disk });
  const { machine } = json(`run p.lst ${ROMS} --disk data.atr --write-to .`, { cwd });
  expect(machine.disks).toEqual([{ name: 'data-changed.atr', bytes: disk.length }]);
  expect(read('data.atr').equals(disk)).toBe(true);
  const changed = openDiskMedium(read('data-changed.atr'), 'data-changed.atr');
  expect([...changed.sector(700).subarray(0, 4)]).toEqual(bytesOf('68 4C 53 E4'));
  expect([...changed.sector(360)]).toEqual([...openDiskMedium(disk, 'data.atr').sector(360)]);
});
