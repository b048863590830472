import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT, scratchFolder } from './cli.js';

/** A folder of someone's own, with the built checkout installed in it. */
export function userProject() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/tanktics'));
  return folder;
}

/** Gives what it prints. */
export function runNode(cwd, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
  expect(status, `${words.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Type-checks the files strictly, and writes a `.js` beside each. */
export function compile(cwd, files) {
  const options = '--strict --module nodenext --target es2022 --lib es2023 --types node'.split(' ');
  const typeRoots = ['--typeRoots', join(ROOT, 'node_modules/@types')];
  runNode(cwd, join(ROOT, 'node_modules/typescript/bin/tsc'), ...options, ...typeRoots, ...files);
}

/** Each `ts` block of docs/library.md, with the entry that heads its section and the `text` block of what it prints. */
export function libraryExamples() {
  const page = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  return [...page.matchAll(/^## `tanktics\/(\w+)`.*?^```ts\n(.*?)^```\n+```text\n(.*?)^```/gms)].map(
    ([, entry, code, output]) => ({ entry, code, output }),
  );
}

/** The project must hold what `tanktics export --out atari` writes, as the page says. */
export function expectExamplesToWork(folder) {
  const examples = libraryExamples();
  copyFileSync(join(ROOT, 'fixtures/formats/v2.calls.jsonl'), join(folder, 'minefield.jsonl'));
  copyFileSync(join(ROOT, 'examples/minefield.names.json'), join(folder, 'minefield.names.json'));
  for (const { entry, code } of examples) writeFileSync(join(folder, `${entry}.ts`), code);
  compile(
    folder,
    examples.map(({ entry }) => `${entry}.ts`),
  );
  for (const { entry, output } of examples) expect(runNode(folder, `${entry}.js`), entry).toBe(output);
}
