/** Where values are kept, and which reads and writes may meet. The port's registers have addresses past the memory. */

import { CPU_FIELDS, type CpuField } from '../../parity/routine/recorded-routine.js';
import { splitOffset } from './arithmetic.js';
import { constant, type Expression, type Load, load, nodesIn, type Variable, variable } from './expression.js';
import { blocksOf, type Callee, type Exit, type Procedure, type Statement, type Store, stepsOf } from './graph.js';
import { liesIn, WORD } from './ranges.js';

export interface Place {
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

export function isFlag(field: string): boolean {
  return CPU_FIELDS.indexOf(field as CpuField) >= CPU_FIELDS.indexOf('carry');
}

export function registerVariable(field: string): Variable {
  return variable(field, undefined, isFlag(field));
}

function addressOfField(field: string): Expression {
  return constant(FIELDS_START + 2 * PORT_FIELDS.indexOf(field));
}

export function portFieldAt(address: Expression): string | undefined {
  return address.kind === 'constant' ? PORT_FIELDS[(address.value - FIELDS_START) / 2] : undefined;
}

export function readField(field: string): Load {
  return load(addressOfField(field), field.startsWith('args') ? 2 : 1, { isBoolean: isFlag(field) });
}

export function writeField(field: string, value: Expression): Store {
  return { kind: 'store', bytes: 1, operands: [addressOfField(field), value] };
}

export function placeOf({ operands: [address], bytes }: Load | Store): Place {
  return { address, bytes };
}

export function placesReadBy(roots: Iterable<Expression>): Place[] {
  return [...nodesIn(roots)].filter((node) => node.kind === 'load').map(placeOf);
}

function extentOf({ address, bytes }: Place): { least: number; most: number } {
  const extent = { least: address.range.least, most: address.range.most + bytes - 1 };
  return portFieldAt(address) || liesIn(extent, WORD) ? extent : WORD;
}

function extentsMeet(first: Place, second: Place): boolean {
  const [one, other] = [extentOf(first), extentOf(second)];
  return one.least <= other.most && other.least <= one.most;
}

export function mayOverlap(first: Place, second: Place): boolean {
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
  readonly #own = new Map<Callee, { places: Place[]; callees: Callee[] }>();

  constructor(procedures: readonly Procedure[]) {
    for (const procedure of procedures) {
      const steps = blocksOf(procedure).flatMap(stepsOf);
      this.#own.set(procedure, {
        places: steps.filter((step) => step.kind === 'store').map(placeOf),
        callees: steps.flatMap((step) => (step.kind === 'call' ? [step.callee] : [])),
      });
    }
  }

  mayChange(step: Statement | Exit, place: Place): boolean {
    if (step.kind === 'store') return mayOverlap(placeOf(step), place);
    return step.kind === 'call' && this.callMayChange(step.callee, place);
  }

  callMayChange(callee: Callee, place: Place): boolean {
    const reached = new Set([callee]);
    for (const each of reached) {
      const own = this.#own.get(each);
      if (!own || own.places.some((written) => extentsMeet(written, place))) return true;
      for (const next of own.callees) reached.add(next);
    }
    return false;
  }
}
