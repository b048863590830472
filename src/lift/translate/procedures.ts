/**
 * Decides what becomes a function. A subroutine does if it leaves its return address alone; one that reads it or drops
 * it is translated into each caller, where the address is a constant.
 */

import { CPU_FIELDS, type RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import { lowByte, shiftRight } from '../ir/arithmetic.js';
import { constant, type Expression, type Local, variable } from '../ir/expression.js';
import { assignment, callsIn, newBlock, orderedBlocks, type Procedure, returning } from '../ir/graph.js';
import { argumentField, readField, registerVariable, writeField } from '../ir/places.js';
import { WORD } from '../ir/ranges.js';
import { simplify } from '../optimise/simplify.js';
import { Builder, type CalleeSource, type Outermost } from './builder.js';
import { BlockCursor, type RegisterValues } from './cursor.js';
import { translateFrom } from './instructions.js';
import type { RoutineImage } from './routine-image.js';

/** How the port's caller gets into a routine. */
export interface RoutineEntry {
  readonly routine: RecordedRoutine;
  /** Takes the registers and arguments from the call, calls `body`, and hands back the results. */
  readonly adapter: Procedure;
  readonly body: Procedure;
  /** The number of USR arguments that `body` is made for. */
  readonly argumentCount: number | undefined;
}

function newProcedure(address: number, fields: readonly string[], results: readonly string[]): Procedure {
  const variableFor = (field: string): Local =>
    field.startsWith('args') ? variable('argument', WORD) : registerVariable(field);
  const parameters = new Map(fields.map((field) => [field, variableFor(field)]));
  return { kind: 'procedure', address, parameters, results: [...results], entry: newBlock() };
}

function startOf(procedure: Procedure, usesPortStack: boolean): BlockCursor {
  procedure.entry = newBlock();
  const registers = Object.fromEntries(CPU_FIELDS.map((field) => [field, procedure.parameters.get(field)]));
  return new BlockCursor(procedure.entry, registers as RegisterValues, usesPortStack);
}

function argumentCountOf({ kind, samples }: RecordedRoutine): number | undefined {
  const counts = new Set(samples.map(({ args }) => args.length));
  return kind === 'usr' && counts.size === 1 ? samples[0].args.length : undefined;
}

function pushArguments(cursor: BlockCursor, values: readonly Expression[] | undefined): void {
  if (!values || cursor.usesPortStack) cursor.call({ kind: 'pushArguments' });
  else
    cursor.slots = [
      ...values.toReversed().flatMap((value) => [lowByte(value), shiftRight(value, 8)]),
      constant(values.length),
    ];
}

/** USR's own PLA of the count, before code that is a subroutine too, gives that code these. */
const AFTER_NO_ARGUMENTS: Readonly<Record<string, number>> = { a: 0, zero: 1, negative: 0 };

function adapterFor(routine: RecordedRoutine, body: Procedure, known: Readonly<Record<string, number>>): Procedure {
  const adapter = newProcedure(routine.address, [], []);
  const cursor = startOf(adapter, false);
  // Decimal mode is an input only if the contract says so, since it would else cloud every sum.
  const modes = new Set(routine.samples.map(({ state }) => (state.entry.p >> 3) & 1));
  const isModeInput = routine.contract.inputs.some(({ place }) => 'field' in place && place.field === 'decimal');
  const fixed = modes.size === 1 && !isModeInput ? { decimal: [...modes][0], ...known } : known;
  const operands = [...body.parameters].map(([field, { hint, range, isBoolean }]) => {
    if (field in fixed) return constant(fixed[field]);
    const target = Object.assign(variable(hint, range, isBoolean), { source: readField(field) });
    adapter.entry.statements.push(assignment(target, target.source));
    return target;
  });
  const results = cursor.call(body, operands, body.results);
  const setsMode = [...routine.code.instructions.values()].some(({ opcode }) => /CLD|SED|PLP/.test(opcode.mnemonic));
  const handedBack = routine.contract.liveAtExit.filter(
    (field) => body.results.includes(field) && (field !== 'decimal' || setsMode),
  );
  adapter.entry.statements.push(...handedBack.map((field) => writeField(field, results[body.results.indexOf(field)])));
  adapter.entry.exit = returning([]);
  return adapter;
}

export class Procedures implements CalleeSource {
  readonly image: RoutineImage;
  /** Undefined for one that cannot be a function. */
  readonly #subroutines = new Map<number, Procedure | undefined>();
  readonly #called: ReadonlySet<number>;

  constructor(image: RoutineImage) {
    this.image = image;
    const starts = image.routines.flatMap((routine) =>
      [...routine.code.callees, this.#subroutineOf(routine) ?? []].flat(),
    );
    this.#called = new Set(starts.map((address) => image.throughThunks(address)));
  }

  subroutineAt(called: number): Procedure | undefined {
    const address = this.image.throughThunks(called);
    if (this.#subroutines.has(address) || !this.image.instructions.has(address)) return this.#subroutines.get(address);
    const procedure = newProcedure(address, CPU_FIELDS, CPU_FIELDS);
    this.#subroutines.set(address, procedure);
    if (this.#translate(procedure).needsCaller) this.#subroutines.set(address, undefined);
    return this.#subroutines.get(address);
  }

  tailCallee(address: number): Procedure | undefined {
    const isBareReturn = this.image.instructions.get(address)?.opcode.mnemonic === 'RTS';
    return this.#called.has(address) && !isBareReturn ? this.subroutineAt(address) : undefined;
  }

  entryFor(routine: RecordedRoutine): RoutineEntry {
    const argumentCount = argumentCountOf(routine);
    const address = this.#subroutineOf(routine);
    const subroutine = address === undefined ? undefined : this.subroutineAt(address);
    const body = subroutine ?? this.#outermost(routine, argumentCount);
    const adapter = adapterFor(routine, body, subroutine && routine.kind === 'usr' ? AFTER_NO_ARGUMENTS : {});
    return { routine, adapter, body, argumentCount };
  }

  /** Where the routine starts, if it is entered as a subroutine would be. */
  #subroutineOf(routine: RecordedRoutine): number | undefined {
    if (routine.kind === 'jsr') return routine.address;
    const first = this.image.instructions.get(this.image.throughThunks(routine.address));
    return argumentCountOf(routine) === 0 && first?.opcode.mnemonic === 'PLA' ? first.address + 1 : undefined;
  }

  #outermost({ address, kind, contract }: RecordedRoutine, argumentCount: number | undefined): Procedure {
    const argumentFields = Array.from({ length: argumentCount ?? 0 }, (_, index) => argumentField(index));
    const procedure = newProcedure(this.image.throughThunks(address), [...argumentFields, ...CPU_FIELDS, 's'], []);
    const parameter = (field: string): Expression => procedure.parameters.get(field) as Local;
    const outermost = {
      liveAtExit: contract.liveAtExit,
      isInterrupt: kind === 'interrupt',
      stackPointer: parameter('s'),
    };
    const values = argumentCount === undefined ? undefined : argumentFields.map(parameter);
    this.#translate(
      procedure,
      outermost,
      kind === 'usr' ? (cursor) => pushArguments(cursor, values) : undefined,
      kind === 'usr' && !values,
    );
    return procedure;
  }

  /** With the stack in variables if that can be done, and else on the port's stack. */
  #translate(
    procedure: Procedure,
    outermost?: Outermost,
    prepare?: (start: BlockCursor) => void,
    usesPortStack = false,
  ): Builder {
    const start = startOf(procedure, usesPortStack);
    prepare?.(start);
    const builder = new Builder(procedure, this, start, outermost);
    translateFrom(builder, start, procedure.address);
    simplify(procedure);
    const blocks = orderedBlocks(procedure);
    if (usesPortStack) return builder;
    if (blocks.some(({ exit }) => builder.runaways.has(exit)))
      return this.#translate(procedure, outermost, prepare, true);
    builder.needsCaller ||= callsIn(procedure).some(({ callee }) => callee.kind === 'pull' || callee.kind === 'push');
    return builder;
  }
}
