import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { json, ROOT, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { bytesOf, ofType, outline, parsed } from '../trace/recording.js';

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}

const binary = (hex) => Uint8Array.from(bytesOf(hex));

it('traces the call that `call` makes', () => {
  const { outputs, cycles, events } = json('trace path from=A1 to=C5');
  expect({ outputs, cycles }).toEqual(json('call path from=A1 to=C5'));
  expect(outline(events)).toBe('path/jsr(stagger/jsr()stagger/jsr())');
  expect(ofType(events, 'call').map(({ inputs }) => inputs)).toEqual([
    { from: 'A1', to: 'C5' },
    { at: 'A1' },
    { at: 'C5' },
  ]);
  expect(ofType(events, 'step').reduce((sum, step) => sum + step.cycles, 0)).toBe(cycles);
});

it("shows the same mismatch again from a report's command", () => {
  const cwd = folderWith({ 'port.mjs': "export const reverse = (memory) => memory.set('A', memory.get('A') + 3);" });
  const report = tanktics('verify reverse --port port.mjs', { cwd }).stdout;
  const { status, stdout, stderr } = tanktics(/again: tanktics (.*)/.exec(report)[1], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(/end of trace: \d+ instructions\n$/);
  expect(report).toContain(stderr.slice(stderr.indexOf('\n')));
  expect(refusal('trace step at=B2 direction=3 --port port.mjs', { cwd })).toContain('does not export step');
});

it('traces a game on any engine, with the same calls from the same lines', () => {
  const cwd = scratchFolder();
  tanktics('play --classic --seed 7 --scenario 2 --tanks 3 --enemy 1 --save g.json --trace a.jsonl', { cwd });
  tanktics('replay g.json --engine native --trace b.txt', { cwd });
  const native = parsed(readFileSync(join(cwd, 'b.txt')));
  expect(ofType(native, 'step')).toEqual([]);
  expect(ofType(native, 'call').find(({ name }) => name === 'random')).toMatchObject({ via: 'usr', line: 13500 });
  const matched = ofType(native, 'call').length;
  expect(json('trace-diff a.jsonl b.txt', { cwd })).toMatchObject({ result: 'same', unit: 'call', matched });
  expect(json('trace-show a.jsonl --routine 1031 --summary', { cwd }).instructions).toBeGreaterThan(0);
  expect(refusal('replay g.json --trace g.json', { cwd })).toContain('is an input');
});

it("keeps a game's trace up to a mismatch, whose command names the ROM set", () => {
  const cwd = scratchFolder();
  cpSync(join(ROOT, 'roms/reconstruction'), join(cwd, 'rom'), { recursive: true });
  const block = readFileSync(join(cwd, 'rom/block.bin'));
  const { offset } = RECONSTRUCTION.layout.entries.random;
  const [clc, sec] = [0x18, 0x38];
  block[block.indexOf(clc, offset)] = sec;
  writeFileSync(join(cwd, 'rom/block.bin'), block);
  const game = tanktics('play --auto --seed 7 --rom rom --trace a.txt --json', { cwd });
  expect(game.status).toBe(1);
  expect(outline(parsed(readFileSync(join(cwd, 'a.txt'))))).toMatch(/random\/usr\(\?\)$/);
  const again = tanktics(/again: tanktics (.*)/.exec(game.stderr)[1], { cwd });
  expect(again.status).toBe(1);
  expect(game.stderr).toContain(again.stderr.slice(again.stderr.indexOf('\n')));
});

it('exits 1 on a divergence and 2 on a cut trace, and leaves no half-written file', () => {
  const cwd = scratchFolder();
  tanktics('trace path from=A1 to=C5 --out a.txt', { cwd });
  tanktics('trace path from=A1 to=C6 --out b.altirra', { cwd });
  expect(tanktics('trace-diff a.txt b.altirra', { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/y +\$04 +\$05/),
  });
  writeFileSync(join(cwd, 'a.txt'), readFileSync(join(cwd, 'a.txt'), 'utf8').split('\n').slice(0, 9).join('\n'));
  expect(refusal('trace-show a.txt --out c.txt', { cwd })).toContain('a.txt: line 9: the trace is cut short');
  expect(refusal('play --load missing.json --trace b.altirra', { cwd })).toContain('missing.json');
  expect(readdirSync(cwd)).toEqual(['a.txt', 'b.altirra']);
  expect(ofType(json('trace-show b.altirra', { cwd }).events, 'call')).toHaveLength(2);
});

it('keeps the trace of a program that fails', () => {
  const cwd = folderWith({ 'jam.bin': binary('20 03 06 E8 02') });
  expect(tanktics('exec jam.bin --load 0x600 --trace jam.txt', { cwd }).status).toBe(1);
  expect(outline(parsed(readFileSync(join(cwd, 'jam.txt'))))).toBe('$0603/jsr(?)');
});
