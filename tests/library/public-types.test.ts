import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeEntries, publicTypes, SNAPSHOT_PATH } from '../../tools/public-types/snapshot.js';
import { scratchFolder } from '../support/cli.js';

it('has the public types of the snapshot', () => {
  expect(publicTypes(), 'if users should see this change, run npm run generate').toBe(
    readFileSync(SNAPSHOT_PATH, 'utf8'),
  );
});

function describeFiles(files) {
  const folder = scratchFolder();
  for (const [name, lines] of Object.entries(files)) writeFileSync(join(folder, `${name}.d.ts`), lines.join('\n'));
  return describeEntries([{ name: 'entry', file: join(folder, 'entry.d.ts') }]);
}

it('lists all that an export reaches, and nothing else', () => {
  const text = describeFiles({
    entry: ["export { Tank as Unit } from './tank.js';"],
    tank: [
      "import { Base, type Gun as Weapon } from './parts.js';",
      "declare const SIDES: readonly ['red'];",
      'export declare class Tank extends Base {',
      '#private;',
      'private secret;',
      "fire(gun: Weapon): [typeof SIDES, import('./parts.js').Shell];",
      '}',
      'export type Unused = 1;',
    ],
    parts: [
      'export declare class Base {}',
      'interface Part {}',
      'export interface Gun extends Part {}',
      'export type Shell = 2;',
    ],
  });
  expect(text.trimEnd().split('\n\n').slice(1)).toEqual([
    'entry exports\n  Unit = Tank',
    'class Base {}',
    'interface Gun extends Part {}',
    'interface Part {}',
    'type Shell = 2;',
    "const SIDES: readonly ['red'];",
    'class Tank extends Base {\nfire(gun: Weapon): [typeof SIDES, Shell];\n}',
  ]);
});

it('refuses an export that it cannot follow', () => {
  expect(() => describeFiles({ entry: ["export * from './other.js';"] })).toThrow('name each export');
});
