/** Where values are kept, and which reads and writes may meet. The port's registers have addresses past the memory. */

import { CPU_FIELDS, type CpuField } from '../../parity/routine/recorded-routine.js';
import { splitOffset } from './arithmetic.js';
import {
  constant,
  type Expression,
  type Invoked,
  type Load,
  type Local,
  nodesIn,
  readOf,
  variable,
} from './expression.js';
import { type Action, type Exit, orderedBlocks, type Procedure, type Store, stepsOf } from './graph.js';
import { liesIn, WORD } from './ranges.js';

export interface MemoryPlace {
  readonly address: Expression;
  readonly bytes: number;
}

const FIELDS_START = 0x100000;
const MOST_ARGUMENTS = 128;
/** As they are written after `call.`. */
const PORT_FIELDS = [...CPU_FIELDS, 's', ...Array.from({ length: MOST_ARGUMENTS }, (_, index) => argumentField(index))];

export function argumentField(index: number): string {
  return `args[${index}]`;
}

export function isFlagField(field: string): boolean {
  return CPU_FIELDS.indexOf(field as CpuField) >= CPU_FIELDS.indexOf('carry');
}

export function registerVariable(field: string): Local {
  return variable(field, undefined, isFlagField(field));
}

function addressOfField(field: string): Expression {
  return constant(FIELDS_START + 2 * PORT_FIELDS.indexOf(field));
}

export function portFieldAt(address: Expression): string | undefined {
  return address.kind === 'constant' ? PORT_FIELDS[(address.value - FIELDS_START) / 2] : undefined;
}

export function readField(field: string): Load {
  return readOf(addressOfField(field), field.startsWith('args') ? 2 : 1, { isBoolean: isFlagField(field) });
}

export function writeField(field: string, value: Expression): Store {
  return { kind: 'store', bytes: 1, operands: [addressOfField(field), value] };
}

export function accessedPlace({ operands: [address], bytes }: Load | Store): MemoryPlace {
  return { address, bytes };
}

export function placesReadBy(roots: Iterable<Expression>): MemoryPlace[] {
  return [...nodesIn(roots)].filter((node) => node.kind === 'load').map(accessedPlace);
}

function extentOf({ address, bytes }: MemoryPlace): { least: number; most: number } {
  const extent = { least: address.range.least, most: address.range.most + bytes - 1 };
  return portFieldAt(address) || liesIn(extent, WORD) ? extent : WORD;
}

function extentsMeet(first: MemoryPlace, second: MemoryPlace): boolean {
  const [one, other] = [extentOf(first), extentOf(second)];
  return one.least <= other.most && other.least <= one.most;
}

export function mayOverlap(first: MemoryPlace, second: MemoryPlace): boolean {
  const [[firstBase, firstOffset], [secondBase, secondOffset]] = [
    splitOffset(first.address),
    splitOffset(second.address),
  ];
  if (!firstBase || firstBase !== secondBase) return extentsMeet(first, second);
  return (
    ((secondOffset - firstOffset) & 0xffff) < first.bytes || ((firstOffset - secondOffset) & 0xffff) < second.bytes
  );
}

/** Knows what each call may write. It takes its notes when it is made, so calls may then be moved. */
export class Writes {
  readonly #own = new Map<Invoked, { places: MemoryPlace[]; callees: Invoked[] }>();

  constructor(procedures: readonly Procedure[]) {
    for (const procedure of procedures) {
      const steps = orderedBlocks(procedure).flatMap(stepsOf);
      this.#own.set(procedure, {
        places: steps.filter((step) => step.kind === 'store').map(accessedPlace),
        callees: steps.flatMap((step) => (step.kind === 'call' ? [step.callee] : [])),
      });
    }
  }

  mayChange(step: Action | Exit, place: MemoryPlace): boolean {
    if (step.kind === 'store') return mayOverlap(accessedPlace(step), place);
    return step.kind === 'call' && this.callMayChange(step.callee, place);
  }

  callMayChange(callee: Invoked, place: MemoryPlace): boolean {
    const reached = new Set([callee]);
    for (const each of reached) {
      const own = this.#own.get(each);
      if (!own || own.places.some((written) => extentsMeet(written, place))) return true;
      for (const next of own.callees) reached.add(next);
    }
    return false;
  }
}
