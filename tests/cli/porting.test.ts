import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { json, ROOT, refusal, scratchFolder, tanktics } from '../support/cli.js';

const [V1, V2, NAMES] = ['v1.calls.jsonl', 'v2.calls.jsonl', 'v1.names.json'].map((name) =>
  join(ROOT, 'fixtures/formats', name),
);
const BRANCH = `10 FOR I=0 TO 15:READ A:POKE 1536+I,A:NEXT I
20 DATA 104,104,104,201,95,208,2,169,0,133,212,169,0,133,213,96
30 PRINT USR(1536,1),USR(1536,2)
`;

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  copyFileSync(V2, join(cwd, 'calls.jsonl'));
  copyFileSync(NAMES, join(cwd, 'names.json'));
  return { cwd, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

describe('verify --calls', () => {
  it('names a branch that was never taken, finds the input for it, and gives a command that shows it', () => {
    const { cwd } = folderWith({ 'b.lst': BRANCH, 'p.mjs': 'export const usr = ({ args: [n] }) => n;' });
    tanktics('run b.lst --record b.jsonl', { cwd });
    expect(json('verify --calls b.jsonl --port p.mjs', { cwd }).addresses).toMatchObject([
      {
        status: 'agreed',
        instructionCoverage: 0.9,
        branchCoverage: 0.5,
        uncovered: [expect.stringContaining('$0605'), expect.anything()],
      },
    ]);
    const { status, stdout } = tanktics('verify --calls b.jsonl --port p.mjs --cases 100', { cwd });
    expect([status, stdout]).toEqual([1, expect.stringContaining('USR(1536,95) differs')]);
    const again = tanktics(/again: tanktics (.*)/.exec(stdout)[1], { cwd });
    expect([again.status, again.stdout]).toEqual([1, expect.stringMatching(/0607: A9 00/)]);
  });

  it('proves a small routine, and scores the cases', () => {
    const { cwd } = folderWith({
      'b.lst': BRANCH,
      'p.mjs': 'export const usr = ({ args: [n] }) => (n % 256 === 95 ? 0 : n % 256);',
    });
    tanktics('run b.lst --record b.jsonl', { cwd });
    const { addresses, mutation } = json('verify --calls b.jsonl --port p.mjs --exhaustive --mutate', { cwd });
    expect([addresses[0].status, addresses[0].cases, mutation.noticed, mutation.mutants]).toEqual([
      'proved',
      65536,
      13,
      16,
    ]);
  });
});

describe('a recording of version 1', () => {
  it.each(['lift --out p.ts', 'routines', 'disasm'])('says to record again for %s', (words) => {
    expect(refusal([...words.split(' '), '--calls', V1], { cwd: scratchFolder() })).toContain('record it again');
  });
});

describe('a recording of version 2, with names of version 1', () => {
  it('gives a contract and a listing with the names', () => {
    const { cwd } = folderWith({});
    const [routine] = json('routines --calls calls.jsonl --names names.json', { cwd }).routines;
    expect([routine.inputs, routine.outputs, routine.scratch].map((values) => values.map(({ name }) => name))).toEqual([
      ['field', 'length', 'lives', 'score'],
      ['FR0', 'lives', 'score'],
      ['cells', 'count'],
    ]);
    expect(tanktics('disasm --calls calls.jsonl --names names.json', { cwd }).stdout).toMatch(
      /DEC lives .*\n +BEQ at_062F/,
    );
  });

  it('is lifted as the manual shows it, and an edited port is not lost', () => {
    const { cwd, read } = folderWith({});
    const lift = () => json('lift --calls calls.jsonl --names names.json --out port.ts --cases 50', { cwd });
    expect(lift().addresses).toMatchObject([{ status: 'sampled', function: 'walk' }]);
    const [, shown] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/lifting.md'), 'utf8'));
    expect(read('port.ts')).toContain(shown);
    expect([lift().kept, existsSync(join(cwd, 'port.ts.old'))]).toEqual([undefined, false]);
    writeFileSync(join(cwd, 'port.ts'), `${read('port.ts')}// mine\n`);
    expect([lift().kept, read('port.ts.old')]).toEqual(['port.ts.old', `${read('port.ts')}// mine\n`]);
  });

  it('is not replaced by its own port', () => {
    const { cwd } = folderWith({});
    expect(refusal('lift --calls calls.jsonl --out calls.jsonl', { cwd })).toContain('calls.jsonl');
  });
});

describe('run --port', () => {
  const files = { 'b.lst': BRANCH, 'p.mjs': 'export const usr1536 = ({ args: [n] }) => (n === 2 ? 7 : n);' };

  it('stops at the first call that differs', () => {
    const { status, stderr } = tanktics('run b.lst --port p.mjs', folderWith(files));
    expect([status, stderr]).toEqual([1, expect.stringContaining('USR(1536,2) in line 30, differs')]);
  });

  it('runs on the port alone with --engine native', () => {
    expect(tanktics('run b.lst --port p.mjs --engine native', folderWith(files)).stdout).toMatch(/^1 +7\n/);
  });
});
