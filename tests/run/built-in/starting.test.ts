import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { textBytes } from '../../../src/media/bytes.js';
import { openMedium } from '../../../src/media/open-medium.js';
import { writeAtr } from '../../../src/media/write-disk.js';
import { writeCas } from '../../../src/media/write-tape.js';
import { planBoot } from '../../../src/run/machine/boot-plan.js';
import { bootRun, resumeRun } from '../../../src/run/start-run.js';
import { codeSegment, initAt, runAt, segment, xex } from '../../support/executables.js';
import { textFile, volumeOf } from '../../support/runs.js';
import { bootListing, diskOf, restOf } from './support.js';

const FORTY_TWO = { name: 'AUTORUN.SYS', bytes: xex(codeSegment(1536, 'pla|lda #42|sta $D4|lda #0|sta $D5|rts')) };
const MENU = textFile('MENU.LST', ['10 ? USR(1536)']);
const DOS = textFile('DOS.SYS', ['\0']);
const TURBO = xex(segment(0x2080, textBytes('ENDPRO\xc3FCOLO\xd2RENU\xcd')));
const TURBO_PROGRAM = textFile('GAME.LST', ['10 REPEAT', '20 UNTIL 1']);

it('loads the AUTORUN.SYS of a disk that has no DOS, and then starts its program', () => {
  expect(restOf(bootRun(diskOf(FORTY_TWO, MENU)))).toEqual(['ended', '42', 'READY']);
});

it('leaves the start to an AUTORUN.SYS that types RUN', () => {
  // It copies E:'s table, and answers the first reads from a text of its own.
  const typist = codeSegment(
    1536,
    `ldx #15|copy: lda $E400,x|sta $680,x|dex|bpl copy|lda #<[get-1]|sta $684|lda #>[get-1]|sta $685
    lda #$80|sta $321|lda #6|sta $322|rts
    get: ldy $690|inc $690|lda $691,y|cmp #$9B|bne done|ldy #0|sty $321|ldy #$E4|sty $322|done: ldy #1|rts`,
  );
  const bytes = xex(typist, segment(0x690, textBytes('\0ENTER"D:B.LST"\x9b')), initAt(1536));
  const disk = diskOf({ name: 'AUTORUN.SYS', bytes }, MENU, textFile('B.LST', ['10 ? "TYPED"', 'RUN']));
  expect(restOf(bootRun(disk))).toEqual(['ended', 'READY', 'TYPED', 'READY']);
});

it("loads an executable for a menu that calls DOS 2's loader", () => {
  const bytes = xex(codeSegment(1536, 'inc 1600|rts'), initAt(1536), codeSegment(1536, 'asl 1600|rts'), runAt(1536));
  const disk = volumeOf('disk', { name: 'TWO.XEX', bytes });
  const run = bootListing(['10 OPEN #1,4,0,"D:TWO.XEX":X=USR(5576):? PEEK(1600)'], { disk });
  expect(restOf(run)).toEqual(['ended', '2']);
});

it('lets an INIT routine read on in its own file, as Turbo-BASIC XL does', () => {
  const readByte = 'ldx #16|lda #7|sta $352|lda #0|sta $358|sta $359|jsr $E456|sta 1700|rts';
  const bytes = xex(codeSegment(1536, readByte), initAt(1536), [77], segment(1701, [5]));
  const disk = diskOf({ name: 'AUTORUN.SYS', bytes }, textFile('MENU.LST', ['10 ? PEEK(1700);PEEK(1701)']));
  expect(restOf(bootRun(disk))).toEqual(['ended', '775', 'READY']);
});

it("keeps a disk's AUTORUN.BAS from Turbo-BASIC XL when another program is named", () => {
  const disk = diskOf(DOS, { name: 'AUTORUN.SYS', bytes: TURBO }, { ...MENU, name: 'AUTORUN.BAS' }, TURBO_PROGRAM);
  const { source, hasOwnDrive } = planBoot(disk, { program: 'GAME' });
  expect([hasOwnDrive, ...source.disk.files.map(({ name }) => name)]).toEqual([
    true,
    'DOS.SYS',
    'AUTORUN.SYS',
    'GAME.LST',
  ]);
});

it('leaves a tape just past the program that it starts', () => {
  const first = textFile('1', ['10 DIM A$(9):OPEN #1,4,0,"C:":INPUT #1,A$:? A$;PEEK(744)']);
  expect(restOf(bootRun(openMedium(writeCas([first, textFile('2', ['SECOND'])]), 't.cas')), '\n')).toEqual([
    'ended',
    'SECOND7',
  ]);
});

it.each([
  ['starts a disk of programs at once', [DOS, MENU], {}, { atOnce: true }],
  ['boots it when told to', [DOS, MENU], { boot: true }, {}],
  ['boots one with an AUTORUN.SYS', [DOS, FORTY_TWO, MENU], {}, { command: 'ENTER"D:MENU.LST"' }],
  ['starts a program that is named on that one', [DOS, FORTY_TWO, MENU], { program: 'MENU' }, { atOnce: true }],
  ['boots a bare DOS to its menu', [DOS], {}, { hasBasic: false }],
  ['puts BASIC in when told to', [DOS], { basic: true }, {}],
  [
    'boots Turbo-BASIC XL on an XL',
    [DOS, { name: 'AUTORUN.SYS', bytes: TURBO }, TURBO_PROGRAM],
    {},
    { hasBasic: false, model: '800xl', command: 'ENTER"D:GAME.LST"' },
  ],
  [
    'loads it if DOS will not',
    [DOS, { name: 'TB.COM', bytes: TURBO }, TURBO_PROGRAM],
    {},
    { model: '800xl', command: 'ENTER"D:GAME.LST"', autorun: 'TB.COM' },
  ],
])('%s', (_, files, options, expected) => {
  const disk = diskOf(...files);
  const { program, basic, model, commands, autorun } = planBoot(disk, options);
  const plan = { atOnce: !!program, hasBasic: !!basic, model, command: commands[0], autorun: autorun?.name };
  expect(plan).toEqual({ atOnce: false, hasBasic: true, model: '800', ...expected });
});

it('names a Turbo-BASIC program that comes without its interpreter', () => {
  expect(() => bootListing(['10 REPEAT', '20 UNTIL 1'])).toThrow(/Turbo-BASIC XL program/);
});

it('refuses a disk that can neither boot nor be run', () => {
  const image = writeAtr([textFile('NOTES.TXT', ['HELLO']), textFile('B', ['X'])]);
  const disk = openMedium(image.fill(0, 16, 16 + 128), 'disk.atr');
  expect(() => bootRun(disk)).toThrow(/no Atari BASIC program/);
});

it('resumes a stored run on the ROMs that it holds, whose traps must therefore never move', () => {
  const run = resumeRun(
    readFileSync(new URL('../../../fixtures/formats/v2-built-in.run.json', import.meta.url), 'utf8'),
  );
  expect(restOf(run, '21\n')).toEqual(['ended', '42 1 7']);
});
