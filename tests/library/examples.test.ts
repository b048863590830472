import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, tanktics } from '../support/cli.js';
import { expectExamplesToWork, libraryExamples, userProject } from '../support/user-project.js';

it('has an example of every entry', () => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(['.', ...libraryExamples().map(({ entry }) => `./${entry}`)].sort()).toEqual(Object.keys(exports).sort());
});

it('has examples that compile, and print what the page shows', () => {
  const cwd = userProject();
  expect(tanktics('export --out atari', { cwd }).status).toBe(0);
  expectExamplesToWork(cwd);
});
