import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { parseJson } from '../../src/input/json.js';
import { BIN, json, ROOT, refusal, tanktics } from '../support/cli.js';
import { folderOf, WRITES_SCORE } from '../support/folders.js';

/** `t` is the command. */
function shell(script, { cwd }) {
  const prelude = `set -o pipefail; t() { "${process.execPath}" "${BIN}" "$@"; }; `;
  return spawnSync('bash', ['-c', prelude + script], { cwd, encoding: 'utf8' });
}

describe('an input', () => {
  it('is not replaced as the archive that holds the program', () => {
    const folder = folderOf({ 'g.zip': zipSync({ 'p.lst': Buffer.from('10 END\n') }) });
    const before = folder.read('g.zip');
    expect(refusal('list g.zip/p.lst --out g.zip', folder)).toContain('is an input');
    expect(folder.read('g.zip')).toBe(before);
  });

  it.each(['--dump', '--trace', '--record', '--printer'])('that is chained to is not replaced by %s', (option) => {
    const folder = folderOf({ 'p.lst': '10 ENTER "D:NEXT.LST"\n', 'next.lst': '20 END\n' });
    const { status, stderr } = tanktics(`run p.lst ${option} next.lst`, folder);
    expect([status, stderr]).toEqual([2, expect.stringContaining('next.lst is an input')]);
    expect([folder.read('next.lst'), folder.names()]).toEqual(['20 END\n', ['next.lst', 'p.lst']]);
  });

  it('is not replaced through a link, or as stdin', () => {
    const folder = folderOf({ 'p.lst': '10 END\n', keys: '7\n' });
    fs.symlinkSync('p.lst', folder.path('soft'));
    fs.linkSync(folder.path('p.lst'), folder.path('hard'));
    for (const link of ['soft', 'hard']) expect(refusal(`list p.lst --out ${link}`, folder)).toContain('is an input');
    expect(shell('t run p.lst --dump keys < keys', folder).stderr).toContain('is an input');
  });

  it('is not a file that merely lies beside the program, nor data that the program updates', () => {
    const update = '10 OPEN #1,9,0,"D:LOG":? #1;"B";:CLOSE #1:INPUT A\n';
    const folder = folderOf({ 'p.lst': update, LOG: 'A', ram: 'old' });
    expect(tanktics('run p.lst --dump ram --write-to . --suspend s.json', folder).status).toBe(0);
    expect([folder.read('LOG'), folder.read('ram').length]).toEqual(['AB', 65536]);
  });
});

describe('two outputs', () => {
  it.each([
    'run p.lst --dump new --record link',
    'exec p.lst --load 0 --max-cycles 9 --dump new --trace here/new',
    'disasm --out new --write-labels link',
    'play --save new --trace link',
  ])('may not be one file: %s', (words) => {
    const folder = folderOf({ 'p.lst': '10 END\n' });
    fs.symlinkSync('new', folder.path('link'));
    fs.symlinkSync('.', folder.path('here'));
    expect(refusal(words, folder)).toContain('name the same file');
  });

  it('are both kept when the program names one', () => {
    const folder = folderOf({ 'p.lst': WRITES_SCORE });
    expect(tanktics('run p.lst --write-to . --dump SCORE.DAT', folder).stderr).toContain('SCORE.DAT.new');
    expect([folder.read('SCORE.DAT.new'), folder.read('SCORE.DAT').length]).toEqual(['RESULT\x9b', 65536]);
  });
});

it.each([0o600, 0o775])('keeps the mode %d of a file that is replaced, and the link to it', (mode) => {
  const folder = folderOf({ 'p.lst': '10 END\n', out: '' });
  fs.chmodSync(folder.path('out'), mode);
  fs.symlinkSync('out', folder.path('link'));
  tanktics('list p.lst --out link', folder);
  expect([folder.read('out'), fs.statSync(folder.path('out')).mode & 0o777]).toEqual([
    expect.stringMatching(/^10 END/),
    mode,
  ]);
});

describe.runIf(process.platform === 'linux')('a full disk', () => {
  it.each(['--record /dev/full', '--trace /dev/full', '--dump /dev/full', '> /dev/full'])(
    'at %s costs no other output',
    (words) => {
      const folder = folderOf({ 'p.lst': `${WRITES_SCORE}20 ? "DONE",USR(ADR("h\`"))\n` });
      const { status, stderr } = shell(`t run p.lst --write-to kept ${words}`, folder);
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^tanktics: cannot write .*the disk is full\n$/)]);
      expect(folder.read('kept/SCORE.DAT')).toBe('RESULT\x9b');
    },
  );

  it.each(['routines', '--help', 'disasm', 'trace reverse direction=1'])('is one line for %s', (words) => {
    const { status, stderr } = shell(`t ${words} > /dev/full`, folderOf({}));
    expect([status, stderr]).toEqual([2, 'tanktics: cannot write the output: the disk is full\n']);
  });

  it('is noticed when it takes part of a write, and leaves the old file', () => {
    const folder = folderOf({ old: 'mine' });
    expect(shell('ulimit -f 1; t disasm > printed', folder).status).toBe(2);
    expect(shell('ulimit -f 1; t disasm --out old', folder).status).toBe(2);
    expect([folder.read('old'), folder.names()]).toEqual(['mine', ['old', 'printed']]);
  });
});

it('does not pass for a success when the reader leaves, and finishes the files', () => {
  const folder = folderOf({ 'p.lst': `5 FOR I=1 TO 2500:? "${'X'.repeat(36)}":NEXT I\n${WRITES_SCORE}30 X=1/0\n` });
  expect([1, 141]).toContain(shell('t run p.lst --keys "" | head -1', folder).status);
  expect(shell('t run p.lst --keys "" --write-to kept | head -1', folder).status).toBe(1);
  expect(folder.read('kept/SCORE.DAT')).toBe('RESULT\x9b');
});

describe('work that is already in the file', () => {
  it('is kept under a new name if it is another game', () => {
    const folder = folderOf({});
    const play = (words, input) => tanktics(`play ${words} --save my.json`, { ...folder, input }).stderr;
    play('--seed 9', '314AL\n');
    expect(play('--load my.json', 'X')).not.toContain('another');
    const first = folder.read('my.json');
    expect(play('--seed 9', '21')).toContain('my.json held another game, which is kept as my-2.json');
    expect([folder.read('my-2.json'), JSON.parse(folder.read('my.json')).keys]).toEqual([first, '21']);
  });

  it('is kept under a new name if it is another run', () => {
    const folder = folderOf({ 'a.lst': '10 INPUT A\n', 'b.lst': '10 INPUT B,C\n' });
    tanktics('run a.lst --suspend s.run.json', folder);
    const first = folder.read('s.run.json');
    expect(tanktics('run b.lst --suspend s.run.json', folder).stderr).toContain('kept as s-2.run.json');
    expect(tanktics('run --resume s.run.json --keys 1 --suspend ./s.run.json', folder).stderr).not.toContain('another');
    expect([folder.read('s-2.run.json'), folder.names().length]).toEqual([first, 4]);
  });
});

describe('JSON', () => {
  it('is refused when nested too deeply', () => {
    const run = fs.readFileSync(join(ROOT, 'fixtures/formats/v1.run.json'), 'utf8');
    const deep = run.replace('"os": {', `"os": {"a":${'['.repeat(1e5)}${']'.repeat(1e5)},`);
    expect(refusal('run --resume deep.json', folderOf({ 'deep.json': deep }))).toContain('nested more than 64 deep');
    const brackets = `\\"${'['.repeat(99)}`;
    expect(parseJson(JSON.stringify([brackets]))).toEqual([brackets]);
  });

  it('is printed with the characters that steer a terminal escaped', () => {
    const [folder, out] = [folderOf({}), 'a\u009b\u202eé'];
    expect(tanktics(`export --out ${out} --json`, folder).stdout).toContain('a\\u009b\\u202eé');
    expect(json(`export --out ${out}`, folder)[0].path).toContain(out);
  });
});
