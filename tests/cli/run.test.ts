import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseSeconds } from '../../src/cli/run/flags.js';
import { folderDisk } from '../../src/cli/run/folder-disk.js';
import { byteOfHostKey } from '../../src/firmware/keyboard/host-keys.js';
import { json, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { BUSY_PROGRAM, runOf } from '../support/runs.js';

function folderWith(...lines) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.lst'), `${lines.join('\n')}\n`);
  writeFileSync(join(cwd, 'words.txt'), 'ONE\x9bTWO\x9b', 'latin1');
  return { cwd, read: (name) => readFileSync(join(cwd, name), 'latin1') };
}

describe('run', () => {
  it('prints a transcript from piped keys, and says what it did not keep', () => {
    const { cwd } = folderWith(...BUSY_PROGRAM);
    const { status, stdout, stderr } = tanktics('run p.lst', { cwd, input: '\ufeffann\r\nbo\r\n' });
    expect([status, stdout]).toEqual([0, 'NAME?ANN\nANN ONE 100\nNAME?BO\nBO TWO 200\nDONE\n']);
    expect(stderr).toMatch(/not kept \(OUT.TXT\): add --write-to.*\n.*add --printer/);
  });

  it('suspends, resumes, and keeps files, printing and memory', () => {
    const { cwd, read } = folderWith(...BUSY_PROGRAM);
    expect(json('run p.lst --keys ann\\nb --suspend s.json', { cwd })).toMatchObject({ status: 'waiting', line: 30 });
    const kept = '--write-to out --printer p.txt --dump ram';
    expect(json(`run --resume s.json --keys o\\n ${kept}`, { cwd })).toMatchObject({ status: 'ended', error: null });
    expect([read('out/OUT.TXT'), read('p.txt')]).toEqual(['ANNONE100\x9bBOTWO200\x9b', 'BEGUN\n']);
    expect([read('ram').length, read('ram').slice(1536, 1539)]).toEqual([65536, 'hhh']);
  });

  it('traces and records the same call', () => {
    const { cwd, read } = folderWith('70 POKE 1536,104:POKE 1537,104:POKE 1538,104:POKE 1539,96:A=USR(1536,7)');
    expect(tanktics('run p.lst --trace t.txt --record calls', { cwd }).status).toBe(0);
    expect(read('t.txt')).toMatch(/> .*line 70.*arg1=7\n(.*PLA.*\n){3}.*RTS.*\n.*result=1536/);
    expect(read('calls')).toContain('"line":70');
  });

  it.each([
    ['20 GOTO 99', /^tanktics: error 12\b.*line 20.*\n$/i],
    ['20 A=A+1:GOTO 20', /^tanktics: still running at line 20 after 2 seconds.*\n$/],
  ])('shows the screen and exits with 1 after %s', (line, message) => {
    const { cwd } = folderWith('10 ? CHR$(125);"HI"', line);
    const { status, stdout, stderr } = tanktics('run p.lst --screen --seconds 2', { cwd });
    expect([status, stdout.split('\n').length - 1, stdout.split('\n')[0]]).toEqual([1, 24, '  HI']);
    expect(stderr).toMatch(message);
  });

  it.each([
    ['--dump p.lst', 'is an input'],
    ['--suspend p.lst', 'left alone'],
    ['--dump x --trace ./x', 'the same file'],
  ])('refuses %s', (words, cause) => {
    expect(refusal(`run p.lst ${words}`, folderWith('10 END'))).toContain(cause);
  });

  it.each(['0', '-1', '', 'soon', 'Infinity'])('refuses --seconds "%s"', (text) => {
    expect(() => parseSeconds(text)).toThrow('--seconds must be');
  });

  it('offers as D: only the regular files of a folder that have Atari names', () => {
    const { cwd } = folderWith('10 END');
    symlinkSync(join(folderWith('10 END').cwd, 'p.lst'), join(cwd, 'link.lst'));
    mkdirSync(join(cwd, 'sub'));
    writeFileSync(join(cwd, 'long name.text'), '');
    writeFileSync(join(cwd, 'huge'), new Uint8Array(2 ** 20 + 1));
    expect(folderDisk(cwd).files.map(({ name }) => name)).toEqual(['P.LST', 'WORDS.TXT']);
  });

  it("edits a line with a terminal's keys", () => {
    const run = runOf('10 DIM A$(9):INPUT A$:? A$');
    const keys = ['a', 'x', 'c', 'q', '\x7f', 'left', 'left', 'delete', 'insert', 'b', '\r'];
    run.typeBytes(keys.map(byteOfHostKey));
    run.runToRest(10);
    expect(run.screen).toContain('  ABC');
  });
});
