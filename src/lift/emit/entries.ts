/** The functions that a port exports: one for each address and way of calling it. */

import type { RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import { entryHeading } from './headings.js';
import { docComment, hexLiteral } from './literals.js';

export interface EntryText {
  readonly routine: RecordedRoutine;
  /** Of the adapter's body. */
  readonly lines: readonly string[];
  readonly givesResult: boolean;
  readonly argumentCount: number | undefined;
}

export function exportName({ kind, address }: RecordedRoutine): string {
  return `${kind}${address}`;
}

/** A byte of code by which the routine can be told from another that lay at its address. */
function testAgainst(own: RecordedRoutine, other: RecordedRoutine): string | undefined {
  const byteOf = ({ samples }: RecordedRoutine, at: number): number => samples[0].state.memory.at(at);
  const bytes = [...own.code.instructions.values()].flatMap(({ address, opcode }) =>
    Array.from({ length: opcode.length }, (_, offset) => address + offset),
  );
  const at = bytes.find((each) => !own.code.modified.has(each) && byteOf(own, each) !== byteOf(other, each));
  return at === undefined ? undefined : `peek(${hexLiteral(at, 4)}) === ${hexLiteral(byteOf(own, at))}`;
}

function linesOf({ lines, argumentCount }: EntryText): readonly string[] {
  return argumentCount === undefined ? lines : [`  expectArguments(${argumentCount});`, ...lines];
}

/** Of routines that lay at one address at different times. */
export function exportText(entries: readonly EntryText[]): string {
  const lines = entries.flatMap((entry, index) => {
    const later = entries.slice(index + 1);
    const end = entry.givesResult || !entries.some(({ givesResult }) => givesResult) ? 'return;' : 'return undefined;';
    if (later.length === 0) return end === 'return;' ? linesOf(entry) : [...linesOf(entry), `  ${end}`];
    const tests = new Set(later.flatMap(({ routine }) => testAgainst(entry.routine, routine) ?? []));
    const body = [...linesOf(entry), ...(entry.givesResult ? [] : [`  ${end}`])];
    return [`  if (${[...tests].join(' && ') || 'true'}) {`, ...body.map((line) => `  ${line}`), '  }'];
  });
  const types = new Set(entries.map(({ givesResult }) => (givesResult ? 'number' : 'undefined')));
  const [{ routine }] = entries;
  const type = types.has('number') ? [...types].sort().join(' | ') : 'void';
  return [
    ...(entries.length > 1
      ? docComment([`${entryHeading(routine)}. Different code lay there at different times.`])
      : []),
    `export function ${exportName(routine)}(caller: Machine): ${type} {`,
    '  machine = caller;',
    ...lines,
    '}',
  ].join('\n');
}
