import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pokes } from '../run/built-in/support.js';
import { scratchFolder, tanktics } from '../support/cli.js';
import { machineCode } from '../support/executables.js';
import { ofType, parsed } from '../trace/recording.js';

function run(lines, options) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.lst'), lines.join('\n'));
  return { ...tanktics(`run p.lst ${options}`, { cwd }), read: (name) => readFileSync(join(cwd, name)) };
}

it('traces each run of a handler between USR calls, and no other interrupt', () => {
  const code = machineCode(1536, 'pla|lda #7|ldx #6|ldy #10|jmp $E45C|inc 1600|jmp $E462');
  const lines = [`10 ${pokes(1536, code)}`, '20 U=USR(1536):FOR I=1 TO 50:NEXT I:POKE 66,1:? PEEK(1600)'];
  const { stdout, read } = run(lines, '--trace t.jsonl');
  const events = parsed(read('t.jsonl'));
  const calls = ofType(events, 'call').filter(({ via }) => via === 'interrupt');
  const counts = ofType(events, 'step').filter(({ writes }) => writes?.some(([address]) => address === 1600));
  expect(Number(stdout)).toBeGreaterThan(3);
  expect(calls.map(({ address }) => address)).toEqual(Array(Number(stdout)).fill(1546));
  expect(counts).toHaveLength(Number(stdout));
  expect(ofType(events, 'return').filter(({ unfinished }) => unfinished)).toEqual([]);
});

it("traces two waits for WSYNC at the beam's true place", () => {
  const code = machineCode(1536, 'pla|wait: lda $D40B|cmp #8|bne wait|sta $D40A|nop|sta $D40A|nop|nop|rts');
  const { read } = run([`10 ${pokes(1536, code)}`, '20 U=USR(1536)'], '--trace t.txt --format altirra');
  const places = read('t.txt')
    .toString()
    .split('\n')
    .filter((line) => /NOP/.test(line));
  // Each wait falls within the NOP after the write, which has begun by then.
  expect(places.map((line) => /\d+: *(\d+), *(\d+)/.exec(line)?.[1])).toEqual(['16', '16', '17']);
});

it('types small letters as capitals, as the keyboard does at power-on', () => {
  expect(run(['10 DIM A$(9):INPUT A$:? "HI ";A$'], '--keys ada\\n').stdout).toBe('?ADA\nHI ADA\n');
});
