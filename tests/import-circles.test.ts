import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const SOURCE = new URL('../src/', import.meta.url);
/** Each command's file exports `define`, and each job's file `job`: that is how they are loaded. */
const CONVENTIONS = { define: 'cli/commands/', job: 'cli/jobs/' };
const IMPORT = /(?:\bfrom |\bimport\(?\s*)'(\.[^']*)'/g;
const DEFINITION =
  /^export (?:(?:declare|abstract|async) )*(?:const enum|const|let|function\*?|class|interface|type|enum) (\w+)/gm;

const withoutExtension = (path) => path.replace(/\.[jt]sx?$/, '');
const captures = (code, pattern) => [...new Set([...code.matchAll(pattern)].map(([, capture]) => capture))];

/** The code of each module, by its path without the extension. */
const MODULES = new Map(
  readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .sort()
    .map((path) => [
      withoutExtension(path.replaceAll('\\', '/')),
      readFileSync(new URL(path, SOURCE), 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, ''),
    ]),
);

function circlesIn(modules) {
  const circles = [];
  const finished = new Set();
  const visit = (module, trail) => {
    if (trail.includes(module)) circles.push([...trail.slice(trail.indexOf(module)), module].join(' -> '));
    else if (modules.has(module) && !finished.has(module)) {
      for (const specifier of captures(modules.get(module), IMPORT)) {
        visit(withoutExtension(posix.join(posix.dirname(module), specifier)), [...trail, module]);
      }
      finished.add(module);
    }
  };
  for (const module of modules.keys()) visit(module, []);
  return circles;
}

function doubledNamesIn(modules) {
  const homes = new Map();
  for (const [module, code] of modules) {
    for (const name of captures(code, DEFINITION)) {
      const conventional = Object.hasOwn(CONVENTIONS, name) && module.startsWith(CONVENTIONS[name]);
      if (!conventional) homes.set(name, [...(homes.get(name) ?? []), module]);
    }
  }
  return [...homes].filter(([, found]) => found.length > 1).map(([name, found]) => `${name}: ${found.join(', ')}`);
}

it('has no circle of imports, not even of types', () => {
  expect(circlesIn(MODULES)).toEqual([]);
});

it('defines each exported name once', () => {
  expect(doubledNamesIn(MODULES)).toEqual([]);
});

it('notices a circle and a doubled name', () => {
  const modules = new Map([
    ['a/one', "import type { Two } from '../two.js';\nexport const SIZE = 1;"],
    ['two', "export * from './a/one.js';\nexport function SIZE() {}"],
  ]);
  expect(circlesIn(modules)).toEqual(['a/one -> two -> a/one']);
  expect(doubledNamesIn(modules)).toEqual(['SIZE: a/one, two']);
});
