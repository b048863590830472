import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const HARNESS = ['input', 'cpu', 'media', 'machine', 'firmware', 'basic', 'trace', 'run', 'parity', 'lift', 'debug'];
const GAMES = ['hex', 'tanktics', 'tabletop'];
const FRONT_ENDS = ['cli', 'web'];
const SOURCE = new URL('../src/', import.meta.url);

const FILES = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const code = readFileSync(new URL(path, SOURCE), 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '');
    const imports = [...code.matchAll(/(?:\bfrom |\bimport\(?\s*)'([^']+)'/g)].map(([, specifier]) => specifier);
    return { path: path.replaceAll('\\', '/'), code, imports };
  });

const folderOf = (path) => (path.includes('/') ? path.split('/')[0] : 'index');
/** The public entries, src/library and src/index.ts, lie between the rest and the front ends. */
const ORDER = [...HARNESS, ...GAMES, 'library', 'index', ...FRONT_ENDS];

it('has a place in the order for every folder', () => {
  expect(FILES.map(({ path }) => path).filter((path) => !ORDER.includes(folderOf(path)))).toEqual([]);
});

it('imports only from earlier folders', () => {
  const mayImport = (from, to) =>
    from === to || (!FRONT_ENDS.includes(to) && ORDER.slice(0, ORDER.indexOf(from)).includes(to));
  const wrong = FILES.flatMap(({ path, imports }) =>
    imports
      .filter((specifier) => specifier.startsWith('.'))
      .filter((specifier) => !mayImport(folderOf(path), folderOf(posix.join(posix.dirname(path), specifier))))
      .map((specifier) => `${path} imports ${specifier}`),
  );
  expect(wrong).toEqual([]);
});

it("leaves Node's APIs to src/cli", () => {
  const nodeGlobals = /\b(process\.[a-z]|Buffer\.[a-z]|require\(|__dirname|setImmediate\()/;
  const users = FILES.filter(({ code, imports }) => imports.some(isBuiltin) || nodeGlobals.test(code));
  expect(new Set(users.map(({ path }) => folderOf(path)))).toEqual(new Set(['cli']));
});

it("keeps the game out of the harness's own entries", () => {
  const entries = FILES.filter(({ path }) => folderOf(path) === 'library');
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.flatMap(({ imports }) => imports).filter((path) => GAMES.includes(path.split('/')[1]))).toEqual([]);
});

it('has the front ends drive a program only through a Runner', () => {
  const users = FILES.filter(({ imports }) => imports.some((specifier) => specifier.endsWith('-runner.js')));
  expect(users.map(({ path }) => path).filter((path) => FRONT_ENDS.includes(folderOf(path)))).toEqual([]);
});
