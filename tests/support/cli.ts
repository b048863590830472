import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/tanktics.cjs');

/** No command uses TLS, and reading extra certificates would slow every start of Node. */
export const COMMAND_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tanktics-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the built command, as a user would. */
export function tanktics(words, { input = '', cwd = ROOT } = {}) {
  const list = typeof words === 'string' ? words.split(' ') : words;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...list], {
    input,
    cwd,
    env: COMMAND_ENV,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

export function json(words, options?) {
  const { status, stdout, stderr } = tanktics(
    [...(typeof words === 'string' ? words.split(' ') : words), '--json'],
    options,
  );
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Bad input is exit 2 and one line on stderr. Gives that line. */
export function refusal(words, options?) {
  const { status, stdout, stderr } = tanktics(words, options);
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }, stderr).toEqual({
    status: 2,
    stdout: '',
    lines: 1,
  });
  return stderr;
}
