import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { BIN, json } from '../support/cli.js';
import { folderOf, WRITES_SCORE } from '../support/folders.js';

function start(words, { cwd }) {
  const child = spawn(process.execPath, [BIN, ...words.split(' ')], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** Gives the signal that ended it. */
async function stop(child, signal) {
  child.kill(signal);
  return (await once(child, 'close'))[1];
}

it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('keeps the files and calls of a run on %s', async (signal) => {
  const busy = '20 POKE 1536,104:POKE 1537,96:X=USR(1536):? "GO":?\n30 X=USR(1536):GOTO 30\n';
  const folder = folderOf({ 'p.lst': WRITES_SCORE + busy });
  const child = start('run p.lst --keys A --seconds 1e9 --write-to kept --record r.jsonl', folder);
  await once(child.stdout, 'data');
  expect(await stop(child, signal)).toBe(signal);
  expect([folder.names(), folder.read('kept/SCORE.DAT')]).toEqual([['kept', 'p.lst', 'r.jsonl'], 'RESULT\x9b']);
  expect(folder.read('r.jsonl')).toContain('"line":20');
});

it('hears a signal while a run waits on a silent pipe', async () => {
  const folder = folderOf({ 'p.lst': `${WRITES_SCORE}20 ? "GO":INPUT A\n` });
  const child = start('run p.lst --write-to kept', folder);
  await once(child.stdout, 'data');
  expect([await stop(child, 'SIGTERM'), folder.read('kept/SCORE.DAT')]).toEqual(['SIGTERM', 'RESULT\x9b']);
});

it.each(['INPUT A', 'GET #1,A:GET #1,A', 'A=USR(1536)'])('runs %s the same when its keys come late', async (ask) => {
  // PLA; LDX #16; JMP CIOV, with channel 1 set to get one byte.
  const code = 'FOR I=0 TO 5:READ B:POKE 1536+I,B:NEXT I:POKE 850,7:POKE 856,0:DATA 104,162,16,76,86,228';
  const folder = folderOf({ 'p.lst': `10 OPEN #1,4,0,"K:":${code}\n20 ? "GO":? :${ask}:? A;RND(0)\n` });
  const child = start('run p.lst --dump late', folder);
  await once(child.stdout, 'data');
  child.stdin.end('7\n');
  await once(child, 'close');
  json('run p.lst --dump early', { ...folder, input: '7\n' });
  expect(folder.read('late') === folder.read('early')).toBe(true);
});

it('keeps the trace and the memory of exec', async () => {
  const folder = folderOf({ 'loop.bin': Uint8Array.of(0xe8, 0x4c, 0, 6) });
  const child = start('exec loop.bin --load 0x600 --trace t.jsonl --dump ram', folder);
  await vi.waitUntil(() => folder.names().some((name) => /part$/.test(name) && folder.read(name) !== ''), 20_000);
  expect(await stop(child, 'SIGINT')).toBe('SIGINT');
  expect(folder.names()).toEqual(['loop.bin', 'ram', 't.jsonl']);
  expect(folder.read('t.jsonl').slice(-200)).toContain('"type":"end"');
});

it('leaves the old file and no draft when a conversion is stopped', async () => {
  const folder = folderOf({ 'old.txt': 'mine' });
  execFileSync('mkfifo', [folder.path('pipe')]);
  const child = start('trace-show pipe --out old.txt', folder);
  const pipe = await open(folder.path('pipe'), 'w');
  expect(await stop(child, 'SIGINT')).toBe('SIGINT');
  await pipe.close();
  expect([folder.names(), folder.read('old.txt')]).toEqual([['old.txt', 'pipe'], 'mine']);
});
