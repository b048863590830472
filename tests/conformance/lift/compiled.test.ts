import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { json, scratchFolder, tanktics } from '../../support/cli.js';
import { expectStrictTypeScript } from '../../support/lifting.js';

const FUNCTIONS = ['_gcd', '_clamp', '_count', '_steer', '_fibonacci', '_scale', '_rename_to'];

it.each(['-O', '-Oirs', '-g'])('lifts and verifies what cc65 makes with %s', (option) => {
  const cwd = scratchFolder();
  copyFileSync(new URL('routines.c', import.meta.url), join(cwd, 'routines.c'));
  execFileSync('cl65', ['-t', 'atari', option, '-Ln', 'c.lbl', '-o', 'c.xex', 'routines.c'], { cwd });
  const routines = FUNCTIONS.map((name) => `--routine ${name}`).join(' ');
  expect(tanktics(`run c.xex --frames 100 --labels c.lbl --record c.jsonl ${routines}`, { cwd }).status).toBe(0);
  const { addresses } = json('lift --calls c.jsonl --labels c.lbl --out port.ts --cases 1000', { cwd });
  expect(addresses.map((row) => [row.function, row.status])).toEqual(FUNCTIONS.map((name) => [name, 'sampled']));
  expectStrictTypeScript([readFileSync(join(cwd, 'port.ts'), 'utf8')]);
});
