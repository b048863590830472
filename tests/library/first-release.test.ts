import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/cli.js';
import { compile, runNode, userProject } from '../support/user-project.js';

it('compiles and runs a program written against the first release', () => {
  const folder = userProject();
  copyFileSync(new URL('first-release.program.ts', import.meta.url), join(folder, 'program.ts'));
  compile(folder, ['program.ts']);
  const inputs = ['roms/reconstruction', 'fixtures/formats/v1.calls.jsonl'].map((path) => join(ROOT, path));
  expect(runNode(folder, 'program.js', ...inputs)).toBe('all as released\n');
});
