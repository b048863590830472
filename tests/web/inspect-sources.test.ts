import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { openVolume } from '../../src/media/open.js';
import { resumeRun, startRun } from '../../src/run/start-run.js';
import { exportFiles } from '../../src/tanktics/export/export.js';
import { Lister } from '../../src/web/inspect/call/listing.js';
import { openCall } from '../../src/web/inspect/call/open-call.js';
import { Timeline } from '../../src/web/inspect/call/timeline.js';
import { fill } from '../../src/web/inspect/logs/call-log.js';
import { MOST_EVENTS_A_CALL, watchProgram } from '../../src/web/inspect/logs/program-calls.js';
import { checkTrace, traceLogOf } from '../../src/web/inspect/logs/trace-files.js';
import { TraceLog } from '../../src/web/inspect/logs/trace-log.js';
import { scratchFolder, tanktics } from '../support/cli.js';
import { runOf } from '../support/runs.js';

const DISK = exportFiles({ seed: 7 })['tanktics.atr'];
const KEYS = '21311L\n';

async function filled(log) {
  await fill(log, new AbortController().signal, () => {});
  return log;
}

const read = (content) => filled(new TraceLog(new File([content], 'test.jsonl')));

function traced(words, files = {}) {
  const cwd = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  tanktics([...words.split(' '), 't.jsonl'], { cwd });
  return readFileSync(join(cwd, 't.jsonl'), 'utf8');
}

describe('a trace', () => {
  it('of one call gets its verdict only once that is computed, whatever its encoding and line ends', async () => {
    const text = traced('trace cover from=M12 --out');
    for (const content of [
      text,
      text.replaceAll('\n', '\r'),
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    ]) {
      const log = await read(content);
      expect(log.rows).toMatchObject([{ name: 'cover', inputs: 'from=M12' }]);
      expect(log.rows[0].verdict).toBeUndefined();
      expect(new Timeline(await log.open(log.rows[0])).length).toBe(text.match(/"type":"step"/g).length);
      expect(log.rows[0].verdict).toBe('match');
    }
  });

  it('gets no verdict if the 6502 would not do what it says', async () => {
    const log = await read(traced('trace reverse direction=2 --out').replaceAll('"a":5', '"a":6'));
    expect((await log.open(log.rows[0])).parity).toBeUndefined();
  });

  it('of the exported disk lists what watching the program lists', async () => {
    const log = await read(traced(`run game.atr --keys ${KEYS} --trace`, { 'game.atr': DISK }));
    const run = startRun(openVolume(DISK, 'game.atr'));
    const calls = watchProgram(run, 'game.atr');
    run.type(KEYS);
    run.runToRest(600);
    await filled(calls);
    const facts = ({ name, line, inputs, outputs }) => [name, line, inputs, outputs];
    expect(log.rows.map(facts)).toEqual(calls.rows.map(facts));
    const own = calls.rows.filter(({ name }) => !name.startsWith('$'));
    expect(new Set(own.map(({ verdict }) => verdict))).toEqual(new Set(['match']));
    for (const row of [own.at(-1), own.find(({ name }) => name === 'split')]) {
      for (const record of [calls.open(row), await log.open(log.rows[row.number - 1])]) {
        expect(record.parity.verdict).toBe('match');
        expect(new Lister(new Timeline(record)).listing.title).toBe(`${row.name}.asm`);
      }
    }
  });

  it('gives every call a verdict when asked', async () => {
    const log = await read(traced('trace cover from=M12 --out'));
    log.checksAll = true;
    expect([(await filled(log)).rows[0].verdict, log.progress]).toEqual(['match', 1]);
  });

  it('keeps its source when it has been filtered, and says what is missing', async () => {
    const files = { 'whole.jsonl': traced('trace sight players=C4 computers=H9 --out') };
    for (const routine of ['sight', 'path']) {
      const log = await read(traced(`trace-show whole.jsonl --routine ${routine} --out`, files));
      const record = await log.open(log.rows[0]);
      expect(new Lister(new Timeline(record)).listing.title).toBe(`${routine}.asm`);
      expect(record.caveat).toMatch(/filtered, so there is no board or verdict/);
    }
  });

  it('of a long run is opened in parts that join up, and can be stopped', async () => {
    const loop = Uint8Array.of(0x20, 6, 6, 0x4c, 0, 6, 0xe6, 0x80, 0xa5, 0x80, 0x9d, 0, 0x20, 0xe8, 0x60);
    const text = traced('exec loop.bin --load 0x600 --max-cycles 360000 --trace', { 'loop.bin': loop });
    const log = await read(text);
    expect(log.rows).toHaveLength(2);
    const [first, second] = [new Timeline(await log.open(log.rows[0])), new Timeline(await log.open(log.rows[1]))];
    expect(first.length + second.length).toBe(text.match(/"type":"step"/g).length);
    expect(new Lister(first).listing.lines[0].code).toContain('JSR $0606');
    first.seek(first.length);
    expect(Buffer.compare(first.memory, second.memory)).toBe(0);
    expect(second.registers).toMatchObject(first.registers);

    const stopped = new TraceLog(new File([text], 'test.jsonl'));
    await stopped.work();
    stopped.stop();
    expect((await filled(stopped)).notice).toMatch(/stopped \d% of the way/);
    expect(new Timeline(await stopped.open(stopped.rows[0])).length).toBeGreaterThan(0);
  });

  it('is refused with its line if it is bad', async () => {
    const lines = readFileSync('fixtures/formats/v1.trace.jsonl', 'utf8').split('\n');
    await expect(read(lines.with(3, '{oops').join('\n'))).rejects.toThrow('line 4: this is not valid JSON');
    await expect(checkTrace(new File([`${lines[0]}\n`], 't'))).rejects.toThrow('t: line 1: the trace is cut short');
    await expect(read('')).rejects.toThrow('empty');
  });

  it('opens as far as it goes if it is cut, within a line or after one', async () => {
    const text = traced('trace cover from=M12 --out');
    const lineEnd = text.indexOf('\n', text.lastIndexOf('"step"') - 2000) + 1;
    for (const length of [lineEnd, lineEnd + 20]) {
      const file = new File([text.slice(0, length)], 'cut.jsonl');
      await checkTrace(file);
      const log = traceLogOf(file);
      expect(log.notice).toContain('cut short');
      expect(log.rows).toMatchObject([{ name: 'cover', outputs: 'unfinished' }]);
      expect(new Timeline(await log.open(log.rows[0])).length).toBe(
        text.slice(0, lineEnd).match(/"type":"step"/g).length,
      );
    }
  });

  it('is accepted by its start if it is long, and is listed up to a later fault', async () => {
    const [header, ...lines] = readFileSync('fixtures/formats/v1.trace.jsonl', 'utf8').split('\n');
    const step = `${lines.find((line) => line.includes('"step"')).padEnd(1000)}\n`;
    const file = new File([`${header}\n`, step.repeat(6000), 'oops\n'], 'long.jsonl');
    await checkTrace(file);
    const log = traceLogOf(file);
    expect(log.progress).toBeLessThan(1);
    await Promise.all([filled(log), filled(log)]);
    expect(log.notice).toContain('line 6002: this is not valid JSON');
    expect(log.rows).toHaveLength(1);
  });
});

describe("a disk's calls", () => {
  it('name the program that made them and show its line, in a resumed run too', () => {
    const first = startRun(openVolume(DISK, 'game.atr'));
    const watchedFromStart = watchProgram(first, 'game.atr');
    first.type(KEYS.slice(0, 2));
    first.runToRest(600);
    const resumed = resumeRun(first.suspend());
    for (const [run, calls] of [
      [first, watchedFromStart],
      [resumed, watchProgram(resumed, 'game.atr')],
    ]) {
      run.type(KEYS.slice(2));
      run.runToRest(600);
      const row = calls.rows.at(-1);
      expect(row.program).toBe('MAIN.BAS');
      expect(openCall(row, calls.open(row)).basicLine).toMatch(new RegExp(`^${row.line} .*USR\\(`));
    }
  });
});

describe("a program's own machine code", () => {
  const watched = async (bytes, line, seconds) => {
    const run = runOf(`10 FOR I=1 TO ${bytes.length}:READ B:POKE 1535+I,B:NEXT I:DATA ${bytes}`, line);
    const calls = watchProgram(run, 'test');
    run.runToRest(seconds);
    return filled(calls);
  };

  it('is listed with its arguments and disassembled, with no verdict', async () => {
    const calls = await watched([104, 104, 133, 213, 104, 10, 133, 212, 96], '20 X=USR(1536,21):X=USR(1536,X)', 5);
    expect(calls.rows).toMatchObject([
      { name: '$0600', line: 20, inputs: 'arg1=21', outputs: 'result=42' },
      { inputs: 'arg1=42', outputs: 'result=84' },
    ]);
    const timeline = new Timeline(calls.open(calls.rows[1]));
    expect([calls.rows[1].verdict, timeline.record.parity]).toEqual([undefined, undefined]);
    expect(new Lister(timeline).listing.lines.map(({ code }) => code.trim())).toContain('ASL A');
    timeline.seek(timeline.length);
    expect([timeline.length, timeline.memory[212]]).toEqual([7, 84]);
  });

  it('is kept only up to the limit if it never returns', async () => {
    const calls = await watched([76, 0, 6], '20 X=USR(1536)', 1);
    const { events, caveat } = calls.open(calls.rows[0]);
    expect([calls.rows[0].outputs, events.length]).toEqual(['unfinished', MOST_EVENTS_A_CALL]);
    expect(caveat).toContain('not kept');
  });
});
