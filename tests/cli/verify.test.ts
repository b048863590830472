import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { symbolsOf } from '../../src/tanktics/routines/symbols.js';
import { json, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { movedBuild, patched, romFolder } from '../support/rom-sets.js';

function portFile(text, name = 'port.mjs') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

describe('verify', () => {
  it('finds 16 of 16 in agreement, and fully covered', () => {
    const { routines } = json('verify');
    expect(
      routines.map(({ status, mismatches, instructionCoverage, branchCoverage }) => [
        status,
        mismatches,
        instructionCoverage,
        branchCoverage,
      ]),
    ).toEqual(Array(16).fill(['sampled', 0, 1, 1]));
  });

  it('gives the same report on any number of threads', () => {
    const words = ['verify', 'sight', 'step', '--cases', '4200', '--json', '--rom', romFolder(patched('step', 14, 23))];
    const [one, three] = ['1', '3'].map((jobs) => tanktics([...words, '--jobs', jobs]));
    expect(one.status).toBe(1);
    expect(three.stdout).toBe(one.stdout);
  });

  it('names the routine with a changed byte, and its command traces the same mismatch', () => {
    const { status, stdout } = tanktics([
      'verify',
      'reverse',
      'random',
      '--cases',
      '50',
      '--rom',
      romFolder(patched('reverse', 4, 8)),
    ]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/random +sampled[\s\S]*reverse \(1079\) differs for direction=4/);
    const again = tanktics(/again: tanktics (.*)/.exec(stdout)[1]);
    expect(again.status).toBe(1);
    expect(again.stdout).toMatch(/CMP #\$08/);
    expect(again.stderr).toMatch(/register +A +\$04 +\$07 +\$01/);
  });

  it.each(['call stagger at=B1', 'demo'])('keeps --rom in the command that `%s` gives for a mismatch', (words) => {
    const rom = romFolder(patched('stagger', 0, 0xea));
    const { status, stderr } = tanktics(`${words} --rom ${rom}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`again: tanktics trace .* --rom ${rom}\n`));
  });

  it('passes a build with every variable moved, which also plays the same game', () => {
    const rom = movedBuild();
    const [before, after] = [RECONSTRUCTION, rom].map(({ layout }) =>
      symbolsOf(layout, 0).filter(({ name }) => !/^(usr|link):|^map$/.test(name)),
    );
    const unmoved = before.filter(
      ({ name, address }, index) => !(name in rom.layout.entries) && address === after[index].address,
    );
    expect(unmoved.map(({ name }) => name)).toEqual(['screenPointer']);
    const folder = romFolder(rom);
    expect(json(`verify --cases 100 --jobs 1 --rom ${folder}`).routines.map(({ status }) => status)).toEqual(
      Array(16).fill('sampled'),
    );
    expect(json(`play --auto --scenario 2 --seed 8 --rom ${folder}`)).toEqual(
      json('play --auto --scenario 2 --seed 8'),
    );
  });

  it('reports a port that throws or never returns, and keeps its logging out of the JSON', () => {
    const port = portFile(
      'console.log("hi"); export function step() { throw new Error("oops\\x1b"); } export function reverse() { for (;;); }',
    );
    const { status, stdout } = tanktics(['verify', '--port', port, '--json']);
    const faults = JSON.parse(stdout).routines.flatMap(({ name, mismatch }) =>
      mismatch ? [[name, mismatch.fault]] : [],
    );
    expect(status).toBe(1);
    expect(faults).toEqual([
      ['step', expect.stringContaining('oops\\x1b')],
      ['reverse', expect.stringContaining('did not return in time')],
    ]);
  });

  it('takes a CommonJS port', () => {
    const port = portFile('module.exports = { reverse: (m) => m.set("A", (m.get("A") + 2) % 6 + 1) };', 'port.cjs');
    expect(json(['verify', 'reverse', '--exhaustive', '--port', port]).routines[0].status).toBe('proved');
    expect(tanktics(['verify', 'reverse', 'path', '--port', port, '--jobs', '1']).status).toBe(2);
  });

  it('refuses a port or a layout that it cannot read', () => {
    expect(refusal(['verify', '--port', portFile('export const x = 1;')])).toMatch(/exports no routine/);
    expect(refusal(['verify', '--port', portFile('export function (')])).toMatch(/cannot load/);
    const folder = romFolder(RECONSTRUCTION);
    writeFileSync(
      join(folder, 'layout.json'),
      readFileSync(join(folder, 'layout.json'), 'utf8').split('\n').slice(0, 12).join('\n'),
    );
    expect(refusal(['verify', '--rom', folder])).toMatch(/layout.json: line 12, column \d+: the file is cut short/);
  });
});
