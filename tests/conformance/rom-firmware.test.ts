import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readProgram, saveFileOf } from '../../src/basic/text/index.js';
import { openMedium } from '../../src/media/open-medium.js';
import { writeAtr } from '../../src/media/write-disk.js';
import { writeCas } from '../../src/media/write-tape.js';
import { bootRun, resumeRun } from '../../src/run/start-run.js';
import { Transcript } from '../../src/run/transcript.js';
import { keysOfScript } from '../../src/run/typed-text.js';
import { json, scratchFolder } from '../support/cli.js';
import { romImages } from '../support/roms.js';
import { BUSY_PROGRAM, textFile, volumeOf } from '../support/runs.js';

const listing = (...lines) => textFile('P.LST', lines).bytes;
const saved = (...lines) => saveFileOf(readProgram(listing(...lines)));
const tapeOf = (...files) => writeCas(files.map((bytes) => ({ name: '', bytes })));
const text = (bytes) => Buffer.from(bytes).toString('latin1');

describe.each(['os800', 'osXl'])('on AltirraOS (%s) and Altirra BASIC', (os) => {
  function start(name, bytes, keys = '', options = {}) {
    const roms = romImages();
    const run = bootRun(bytes && openMedium(bytes, name), { os: roms[os], basicRom: roms.basic, ...options });
    run.typeBytes(keysOfScript(keys));
    return run;
  }

  function play(name, bytes, keys, options) {
    const run = start(name, bytes, keys, options);
    const transcript = new Transcript(run.memory);
    run.observe({ output: transcript.listener });
    const status = run.runToRest(90);
    return { run, status, output: transcript.take(true).filter(Boolean) };
  }

  const GREETING = '10 DIM A$(40):? "NAME";:INPUT A$:? "HI ";A$';
  it.each([
    ['P.LST', listing(GREETING), {}],
    ['P.BAS', saved(GREETING), {}],
    ['saved.cas', tapeOf(saved(GREETING)), {}],
    ['slow.cas', tapeOf(saved(GREETING)), { slowIo: true }],
    ['listed.cas', tapeOf(listing(GREETING)), {}],
    ['running.cas', tapeOf(listing(GREETING, 'RUN')), {}],
    ['second.cas', tapeOf(saved('10 END'), saved(GREETING)), { program: 'TAPE2' }],
    ['P.atr', writeAtr([{ name: 'P.BAS', bytes: saved(GREETING) }]), {}],
  ])('starts %s by itself, and loses no repeated key', (name, bytes, options) => {
    const { status, output } = play(name, bytes, 'BOOOB "1!"\\n', options);
    expect([status, ...output]).toEqual(['ended', 'NAME?BOOOB "1!"', 'HI BOOOB "1!"', 'Ready']);
  });

  it('boots a tape of machine code, with no BASIC', () => {
    // It stores RAMTOP at $0600, and stays there.
    const boot = [0, 1, 0, 7, 6, 7, 0xa5, 0x6a, 0x8d, 0, 6, 0x4c, 0x0b, 7];
    const run = start('boot.cas', tapeOf(Uint8Array.from(boot)));
    run.runToRest(5);
    expect(run.memory[0x600]).toBe(0xc0);
  });

  it('types lower case and inverse video', () => {
    const run = start('P.LST', listing('10 DIM A$(9):INPUT A$:FOR I=1 TO 5:POKE 1535+I,ASC(A$(I)):NEXT I'));
    run.typeBytes([0x61, 0x42, 0xc3, 0x64, 0x31, 0x9b]);
    expect(run.runToRest(10)).toBe('ended');
    expect([...run.memory.subarray(0x600, 0x605)]).toEqual([0x61, 0x42, 0xc3, 0x64, 0x31]);
  });

  it.each([
    ['CH, and clears it each time', '10 K=PEEK(764):POKE 764,255:IF K=255 THEN 10', '20 REM'],
    ['SKSTAT and KBCODE', '10 IF PEEK(53775)=255 THEN 10', '20 K=PEEK(53769)\x9b21 IF PEEK(53775)<>255 THEN 21'],
  ])('types for a program that polls %s', (_, ...lines) => {
    const { output } = play('P.LST', listing(...lines, '30 ? K:N=N+1:IF N<4 THEN 10', '40 POKE 764,255'), 'AABL');
    expect(output).toEqual(['63', '63', '21', '0', 'Ready']);
  });

  it('presses a control when the program reads it', () => {
    const lines = ['10 IF PEEK(53279)<>6 THEN 10', '20 S=STICK(0):IF S=15 THEN 20', '30 ? S'];
    expect(play('P.LST', listing(...lines), '{start}{left}').output).toEqual(['11', 'Ready']);
  });

  it.each([
    ['waiting', '10 INPUT A'],
    ['waiting', '10 ? "READY":INPUT #16,A'],
    ['waiting', '10 IF PEEK(764)=255 THEN 10'],
    ['ended', '10 STOP'],
    ['ended', '10 GOTO 10'],
    ['ended', '10 TRAP 20:? 1/0\x9b20 END'],
    [
      'waiting',
      '10 ? CHR$(125):? :? "20 INPUT A":? "CONT":POSITION 0,0:POKE 842,13:STOP\x9b15 POKE 842,12\x9b20 GOTO 99',
    ],
  ])('is %s in %j', (status, line) => {
    expect(play('P.LST', listing(line)).status).toBe(status);
  });

  it('fails with the number and line of an error', () => {
    const { status, run } = play('P.LST', listing('10 REM', '20 OPEN #1,4,0,"D:NONE"'));
    expect([status, run.failure]).toMatchObject(['failed', { code: 170, line: 20 }]);
  });

  it('takes commands when there is no program', () => {
    const { status, output } = play('', undefined, '? 6*7\\n');
    expect([status, ...output.slice(-2)]).toEqual(['waiting', '42', 'Ready']);
  });

  it('gives the same random numbers for a seed, and others for another', () => {
    const [plain, again, one, oneAgain, two] = [undefined, undefined, 1, 1, 2].map(
      (seed) => play('P.LST', listing('10 ? RND(0)'), '', { seed }).output[0],
    );
    expect([again, oneAgain]).toEqual([plain, one]);
    expect(new Set([plain, one, two]).size).toBe(3);
  });

  it('gives back what was recorded on tape', () => {
    const { run } = play('P.LST', listing('10 OPEN #1,8,0,"C:":? #1;"KEPT":CLOSE #1'), '\\n');
    expect(run.changedFiles.map(({ bytes }) => text(bytes))).toEqual(['KEPT\x9b']);
  });

  it('keeps files, printing and typed keys through many suspensions', () => {
    const disk = volumeOf('disk', textFile('WORDS.TXT', ['ONE', 'TWO']));
    const [straight, first] = [0, 1].map(() => start('P.LST', listing(...BUSY_PROGRAM), 'ANN\\nBO\\n', { disk }));
    let broken = first;
    expect(straight.runToRest(20)).toBe('ended');
    while (broken.cycles < straight.cycles) {
      broken.wait(Math.min(77_777, straight.cycles - broken.cycles));
      broken = resumeRun(broken.suspend());
    }
    expect(Buffer.compare(broken.memory, straight.memory)).toBe(0);
    expect(broken.changedFiles.map(({ bytes }) => text(bytes))).toEqual(['ANNONE100\x9bBOTWO200\x9b']);
    expect(text(broken.printed)).toBe('BEGUN\x9b');
  });

  it.each(['tanktics.cas', 'tanktics.atr'])('ends the game from %s on the screen that the port ends on', (name) => {
    const [scenario, seed, out] = [os === 'os800' ? 1 : 2, 1981, scratchFolder()];
    const { keys, screen } = json(`play --auto --scenario ${scenario} --seed ${seed}`);
    json(['export', '--out', out, '--seed', String(seed)]);
    const run = start(name, new Uint8Array(readFileSync(join(out, name))), keys);
    expect(run.runToRest(5000)).not.toMatch(/running|failed/);
    expect(run.keys.pending).toBe(0);
    expect(run.screen).toEqual(screen);
  });
});
