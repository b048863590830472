import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { resumeRun, startRun } from '../../src/run/start-run.js';
import { BUSY_PROGRAM, textFile, volumeOf } from '../support/runs.js';

const FIXTURE = readFileSync(new URL('../../fixtures/formats/v1.run.json', import.meta.url), 'utf8');

/** Types one key at each wait, and hands the run to `between` after every slice. */
function finish(run, keys, between) {
  const left = [...keys];
  for (let status = 'running'; status === 'running' || (status === 'waiting' && left.length > 0); ) {
    if (status === 'waiting') run.type(left.shift());
    run = between(run);
    status = run.advance(60_000);
  }
  return run;
}

function writtenBy({ changedFiles }) {
  return changedFiles.map(({ name, bytes }) => [name, Buffer.from(bytes).toString('latin1')]);
}

describe('a suspended run', () => {
  it('ends the same when it is resumed after every slice, in INPUT and USR and with files open', () => {
    const disk = volumeOf('disk', textFile('BUSY.LST', BUSY_PROGRAM), textFile('WORDS.TXT', ['ONE', 'TWO']));
    const places = new Set();
    const straight = finish(startRun(disk, { program: 'BUSY.LST' }), 'ann\nbo\n', (run) => run);
    const broken = finish(startRun(disk, { program: 'BUSY.LST' }), 'ann\nbo\n', (run) => {
      places.add(run.cpu.pc >> 8 === 6 ? 'USR' : run.line);
      return resumeRun(run.suspend());
    });
    expect([...places]).toEqual(expect.arrayContaining([10, 30, 'USR']));
    expect(writtenBy(broken)).toEqual([['OUT.TXT', 'ANNONE100\x9bBOTWO200\x9b']]);
    expect(Buffer.compare(broken.memory, straight.memory)).toBe(0);
    expect(broken.cycles).toBe(straight.cycles);
    expect(broken.printed).toEqual(straight.printed);
  });

  it('opens from version 1, however its JSON is laid out', () => {
    const tidied = JSON.stringify(JSON.parse(FIXTURE), null, 2).replaceAll('\n', '\r\n');
    const run = finish(resumeRun(tidied), 'o\n', (each) => each);
    expect(run.screen.join('|')).toContain('  NAME?ANN|  ANN ONE 100|  NAME?BO|  BO TWO 200|  DONE');
    expect(writtenBy(run)).toEqual([['OUT.TXT', 'ANNONE100\x9bBOTWO200\x9b']]);
  });

  const changed = (parts) => JSON.stringify({ ...JSON.parse(FIXTURE), ...parts });
  it.each([
    [/^line \d+, column \d+: the file is cut short/, FIXTURE.slice(0, 5000)],
    [/the file is empty/, ''],
    [/^line 1: this is not a suspended run/, '10 END'],
    [/this is a saved game/, changed({ format: 'tanktics-save' })],
    [/version 3 .* upgrade/, changed({ version: 3 })],
    [/^at memory: expected 65536 bytes/, changed({ memory: 'AAAA' })],
    [/^at basic: it is missing/, changed({ basic: undefined })],
    [/^at os: it does not match its checksum/, changed({ os: {} })],
  ])('is refused with %s', (message, text) => {
    expect(() => resumeRun(text)).toThrow(message);
  });
});
