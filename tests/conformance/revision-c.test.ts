/** Our BASIC against what Atari's OS B and BASIC revision C gave. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lastScreen, printed } from '../basic/last-screen.js';
import { PROGRAMS } from '../basic/peer-programs.js';
import { ROOT } from '../support/cli.js';

const recorded = (name) => readFileSync(join(ROOT, '../shared/conformance/basic', name), 'utf8');
const SCREENS = JSON.parse(recorded('revision-c-screens.json'));

it('prints every expression as revision C does', () => {
  const [, ...rows] = recorded('revision-c-expressions.tsv').trimEnd().split('\n');
  const cases = rows.map((row) => row.split('\t'));
  const results = printed(cases.map(([mode, expression]) => `${mode} :${expression}`));
  expect(cases).toHaveLength(856);
  expect(cases.map(([mode, expression], index) => [mode, expression, results[index]].join('\t'))).toEqual(rows);
});

it.each(Object.keys(SCREENS))('%s ends on the screen that revision C shows', (name) => {
  const { listing, keys } = PROGRAMS.find((program) => program.name === name);
  expect(lastScreen(listing, keys)).toEqual(SCREENS[name]);
});
