/**
 * The library's public types as one text: what each entry exports, then every declaration that those reach, by name.
 * It holds no comment, path or private member, so it changes only when a user's compiler could tell.
 */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DeclarationFile, type Reference } from './declarations.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const HEADING = 'The public types of every entry, made by `npm run generate`. A change here is one that users see.';

export const SNAPSHOT_PATH: string = join(ROOT, 'tests/library/public-types.txt');

export function publicTypes(): string {
  const { name, exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const folder = mkdtempSync(join(tmpdir(), 'tanktics-types-'));
  try {
    const options = ['--emitDeclarationOnly', '--removeComments', '--noCheck', '--outDir', join(folder, 'dist')];
    const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
    execFileSync(process.execPath, [compiler, '-p', 'tsconfig.library.json', ...options], { cwd: ROOT });
    const entries = Object.entries<{ types: string }>(exports).map(([path, { types }]) => ({
      name: posix.join(name, path),
      file: join(folder, types),
    }));
    return describeEntries(entries);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Each entry is the name that users import, and its `.d.ts` file. */
export function describeEntries(entries: readonly Reference[]): string {
  const files = new Map<string, DeclarationFile>();
  const reached = new Map<string, { name: string; text: string }>();

  function open(path: string): DeclarationFile {
    const file = files.get(path) ?? new DeclarationFile(path);
    files.set(path, file);
    return file;
  }

  /** This and `followLocal` give the name under which the thing is declared. */
  function followExport({ file, name }: Reference): string {
    if (!file.endsWith('.d.ts')) {
      reached.set(`${file} ${name}`, { name, text: `import { ${name} } from '${file}';` });
      return name;
    }
    const target = open(file).exported.get(name);
    if (target === undefined) throw new Error(`${file} does not export ${name}`);
    return typeof target === 'string' ? followLocal({ file, name: target }) : followExport(target);
  }

  function followLocal({ file, name }: Reference): string {
    const imported = open(file).imported.get(name);
    if (imported) return followExport(imported);
    const declarations = open(file).declared.get(name);
    if (!declarations || reached.has(`${file} ${name}`)) return name;
    reached.set(`${file} ${name}`, { name, text: declarations.map(({ text }) => text).join('\n') });
    for (const { uses, imports } of declarations) {
      for (const used of uses) followLocal({ file, name: used });
      for (const reference of imports) followExport(reference);
    }
    return name;
  }

  const lists = entries.map(({ name: entry, file }) => {
    const lines = [...open(file).exported.keys()].sort().map((name) => {
      const declared = followExport({ file, name });
      return declared === name ? `  ${name}` : `  ${name} = ${declared}`;
    });
    return [`${entry} exports`, ...lines].join('\n');
  });
  const declarations = [...reached.values()]
    .sort((one, other) => one.name.localeCompare(other.name, 'en') || one.text.localeCompare(other.text, 'en'))
    .map(({ text }) => text);
  return `${[HEADING, ...lists, ...declarations].join('\n\n')}\n`;
}
