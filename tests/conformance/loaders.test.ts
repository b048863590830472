import { describe, expect, it } from 'vitest';
import { openMedium } from '../../src/media/open-medium.js';
import { bootRun } from '../../src/run/start-run.js';
import { ascii, cas, chunk, concat, pattern, tapeFile } from '../media/images.js';
import { codeSegment, initAt, machineCode, runAt, segment, xex } from '../support/executables.js';
import { romImages } from '../support/roms.js';

const { os800, osXl, basic } = romImages();
const SECOND = 1_789_773;
const DONE = 0x6ff;
const FINISH = `inc ${DONE} | stay: jmp stay`;
const DATA = pattern(200);

/** Runs until the program counts in DONE. */
function finished(image, options, mostSeconds = 90) {
  const run = bootRun(openMedium(image, 'test'), options);
  while (run.memory[DONE] === 0 && run.seconds < mostSeconds) run.wait(SECOND / 4);
  expect(run.memory[DONE], run.screen.join('\n')).toBe(1);
  return run;
}

const bytesAt = (run, address, length) => run.memory.slice(address, address + length);

/** A boot file that runs `source` before the system's boot is over. */
function bootFile(source, data = []) {
  const code = machineCode(0x2006, source);
  const records = Math.ceil((0x80 + data.length) / 128);
  return concat([0, records, 0x00, 0x20, 0, 0], code, new Uint8Array(0x80 - 6 - code.length), data);
}

/** Through channel 1, with the buffer at $3000. */
const cio = (command, length = 0) =>
  `ldx #$10 | lda #${command} | sta $352 | lda #0 | sta $354 | lda #$30 | sta $355 | lda #${length} | sta $358 | jsr $e456`;
const openTape = (mode, gaps) =>
  `lda #67 | sta $3000 | lda #58 | sta $3001 | lda #${mode} | sta $35a | lda #${gaps} | sta $35b | lda #12 | sta 764 | ${cio(3)}`;

/** Takes bytes from POKEY with no help from the system, at the speed that was last measured. */
const OWN_RECEIVER = `
  sei | lda #$13 | sta $d20f | ldx #0
  next: lda #0 | sta $d20e | lda #$20 | sta $d20e
  wait: bit $d20e | bne wait
  lda $d20d | sta $3000,x | inx | cpx #200 | bne next`;

const SETUPS = [
  ['800', { os: os800 }],
  ['PAL 800XL', { os: osXl, pal: true }],
].flatMap(([name, options]) => [
  [`${name}, fast`, options],
  [`${name}, slow`, { ...options, slowIo: true }],
]);

describe.each(SETUPS)('on the %s', (_, options) => {
  it('an XEX loads over low memory, calls the system from INIT, and catches RESET', () => {
    const print = 'ldx #0 | lda #9 | sta $342 | stx $344 | lda #4 | sta $345 | sta $348 | jmp $e456';
    const file = xex(
      segment(0x400, ascii('HI\x9b')),
      codeSegment(0x700, print),
      initAt(0x700),
      segment(0x700, DATA),
      codeSegment(0x2000, `lda #0 | sta 12 | lda #$21 | sta 13 | ${FINISH}`),
      codeSegment(0x2100, FINISH),
      runAt(0x2000),
    );
    const run = finished(file, options);
    expect([run.screen[0].trim(), bytesAt(run, 0x700, 200)]).toEqual(['HI', DATA]);
    run.machine.pressReset();
    run.machine.poke(DONE, 0);
    run.wait(SECOND);
    expect(run.cpu.pc).toBe(0x2103);
  });

  it.each([600, 820])('a tape boots at %d baud', (baud) => {
    const run = finished(cas(chunk('baud', baud), ...tapeFile(bootFile(FINISH, DATA), 260)), options);
    expect(bytesAt(run, 0x2080, 200)).toEqual(DATA);
    expect(run.seconds > 20).toBe(options.slowIo === true);
  });

  it('a boot tape opens C: for a second file with long gaps', () => {
    const loader = bootFile(`${openTape(4, 0)} | ${cio(7, 200)} | ${FINISH}`);
    const run = finished(cas(...tapeFile(loader, 260), ...tapeFile(DATA)), options);
    expect(bytesAt(run, 0x3000, 200)).toEqual(DATA);
    expect(run.seconds > 20).toBe(options.slowIo === true);
  });

  it('a loader takes over, and reads a block with no speed marks from POKEY', () => {
    const first = tapeFile(bootFile(`${OWN_RECEIVER} | ${FINISH}`), 260);
    const run = finished(cas(chunk('baud', 750), ...first, chunk('data', 300, DATA)), options);
    expect(bytesAt(run, 0x3000, 200)).toEqual(DATA);
  });

  it('a protection check times a raw pulse', () => {
    const check = `lda #$10 | high: bit $d20f | bne high | ldx #0 | stx 20 | low: bit $d20f | beq low | lda 20 | sta $3000`;
    const halfSecond = chunk('fsk ', 500, [0x88, 0x13]);
    const run = finished(cas(...tapeFile(bootFile(`${check} | ${FINISH}`), 260), halfSecond), options);
    expect(Math.abs(run.memory[0x3000] - (options.pal ? 25 : 30))).toBeLessThanOrEqual(1);
  });

  it('a file that is saved to C: is recorded', () => {
    const copy = 'ldx #0 | copy: lda $4000,x | sta $3000,x | inx | bne copy';
    const save = codeSegment(0x2000, `${openTape(8, 128)} | ${copy} | ${cio(11, 200)} | ${cio(12)} | ${FINISH}`);
    const run = finished(xex(save, segment(0x4000, DATA)), options);
    expect(run.changedFiles.map(({ bytes }) => bytes)).toEqual([DATA]);
  });
});

it('runs an XEX in place of BASIC', () => {
  const run = finished(xex(codeSegment(0x2000, FINISH)), { os: os800, basicRom: basic, boot: true });
  expect(run.machine.chips.map.isBasicShown).toBe(true);
});
