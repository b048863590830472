/** The manual's pages, and running the examples in them. */

import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { BIN, COMMAND_ENV, ROOT, scratchFolder } from './cli.js';

export const PAGES = ['README.md', 'roms/README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));

/** In a `console` block, each `$` line is a command and the lines after it are what it prints. */
function examplesIn(text) {
  return [...text.matchAll(/^```console\n(.*?)^```/gms)].flatMap(([, block]) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((example) => {
        const [command, ...output] = example.trimEnd().split('\n');
        return { command, output };
      }),
  );
}

/** A line of `...` stands for any lines. */
function patternOf(lines) {
  const escaped = (line) => `${line.trimEnd().replace(/[.*+?^${}()|[\]\\]/g, '\\$&')} *\\n`;
  return new RegExp(`^${lines.map((line) => (line.trim() === '...' ? '(?:.*\\n)*?' : escaped(line))).join('')}\\s*$`);
}

/** Their examples play whole games or verify routines, so they run with the conformance tests. */
const SLOW_PATHS = ['docs/originals.md', 'docs/porting.md', 'docs/tracing.md', 'docs/verifying.md'];
const WITH_EXAMPLES = PAGES.filter(({ text }) => examplesIn(text).length > 0);
export const SLOW_PAGES = WITH_EXAMPLES.filter(({ path }) => SLOW_PATHS.includes(path));
export const QUICK_PAGES = WITH_EXAMPLES.filter((page) => !SLOW_PAGES.includes(page));

export function expectExamplesToHold({ text }) {
  const [cwd, bin] = [scratchFolder(), scratchFolder()];
  symlinkSync(BIN, join(bin, 'tanktics'));
  for (const folder of ['examples', 'roms']) cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true });
  const env = { ...COMMAND_ENV, PATH: `${bin}:${dirname(process.execPath)}:${process.env.PATH}` };
  for (const { command, output } of examplesIn(text)) {
    const { stdout } = spawnSync('sh', ['-c', `exec 2>&1; ${command}`], { cwd, env, encoding: 'utf8' });
    // A slow machine reports its progress.
    expect(stdout.replace(/^working: .*\n/gm, ''), command).toMatch(patternOf(output));
  }
}
