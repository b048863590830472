/** Builds a ROM set from the sources in disasm/, taking the layout from the assembler's symbols. */

import { readdirSync, readFileSync } from 'node:fs';
import type { Span } from '../../src/parity/spans.js';
import { ROUTINE_NAMES, type RoutineName } from '../../src/tanktics/routines/contracts/contract.js';
import type { Entry, Layout } from '../../src/tanktics/routines/layout.js';
import { parseMap } from '../../src/tanktics/routines/map-text.js';
import { makeRomSet } from '../../src/tanktics/routines/rom-files.js';
import type { RomSet } from '../../src/tanktics/routines/rom-set.js';
import { MAP_BYTES, packMap } from '../../src/tanktics/routines/terrain.js';
import { VARIABLES } from '../../src/tanktics/routines/variables.js';
import { assemble } from './dasm.js';

/** By path within disasm/. */
export type Sources = Record<string, string>;

export interface Build {
  readonly rom: RomSet;
  /** For each routine's file, the block offset of the code on or after each line, and then of the file's end. */
  readonly lineOffsets: Record<RoutineName, number[]>;
}

const SOURCE_FOLDER = new URL('../../disasm/', import.meta.url);

export function readSources(): Sources {
  const paths = readdirSync(SOURCE_FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) => /\.\w+$/.test(path));
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(new URL(path, SOURCE_FOLDER), 'utf8')]),
  );
}

/** Short, because the wrapper loses symbols of 25 characters or more. */
function lineLabel(path: string, index: number): string {
  return `${path.replace(/routines|\W|asm$/g, '')}_${index}`;
}

/** Inlines the includes, which the wrapper cannot take from a folder, and labels every line of a routine. */
function flatten(sources: Sources): string {
  return sources['block.asm'].replace(/^\s+include "(.+?)".*$/gm, (_, path: string) =>
    path.startsWith('routines/')
      ? sources[path]
          .split('\n')
          .map((line, index) => `${lineLabel(path, index)}\n${line}`)
          .join('\n')
      : sources[path],
  );
}

function byRoutine<Value>(make: (name: RoutineName, path: string) => Value): Record<RoutineName, Value> {
  const pairs = ROUTINE_NAMES.map((name) => [name, make(name, `routines/${name}.asm`)]);
  return Object.fromEntries(pairs);
}

export function assembleRomSet(sources: Sources = readSources(), origin: number = 0x4000): Build {
  const { segments, symbols } = assemble(`ORIGIN = ${origin}\n${flatten(sources)}`);
  const [tables, code] = segments;
  const symbol = (name: string): number => {
    const value = symbols.get(name);
    if (value === undefined) throw new Error(`the sources define no ${name}`);
    return value;
  };

  const lineOffsets = byRoutine((_, path) =>
    sources[path].split('\n').map((_, index) => symbol(lineLabel(path, index)) - origin + MAP_BYTES),
  );
  const temporary = (name: string): [string, Span] => {
    const bytes = Number(new RegExp(`^${name}\\s+ds (\\d+)`, 'm').exec(sources['variables.asm'])?.[1]);
    return [name, { address: symbol(name), bytes }];
  };
  const entry = (name: RoutineName, path: string): Entry => ({
    offset: lineOffsets[name][0],
    bytes: Math.max(...lineOffsets[name]) - lineOffsets[name][0],
    temporaries: Object.fromEntries((/^;\s+Temp\s+(.+)$/m.exec(sources[path])?.[1].split(', ') ?? []).map(temporary)),
  });
  const tableSpans = [...sources['tables.asm'].matchAll(/^(\w+)\s+\.byte([^;\n]+)/gm)].map(
    ([, name, values]): [string, Span] => [name, { address: symbol(name), bytes: values.split(',').length }],
  );
  const jumps = byRoutine((name, path) =>
    sources[path].split('\n').flatMap((line, index) => (line.includes('[always]') ? [lineOffsets[name][index]] : [])),
  );

  const layout: Layout = {
    name: 'reconstruction',
    entries: byRoutine(entry),
    variables: Object.fromEntries(VARIABLES.map((name) => [name, symbol(name)])),
    tables: Object.fromEntries(tableSpans),
    files: { 'tables.bin': tables.address },
    jumps: Object.values(jumps).flat(),
  };
  const block = Uint8Array.of(...packMap(parseMap(sources['map.txt'])), ...code.bytes);
  return { rom: makeRomSet(block, layout, { 'tables.bin': tables.bytes }), lineOffsets };
}
