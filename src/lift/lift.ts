/**
 * Translates the routines of a recorded program into one TypeScript module. Each instruction becomes operations on
 * values (`translate`), what nothing uses falls away (`optimise`), values get variables (`lower`), jumps become
 * statements (`structure`), and those are printed (`emit`).
 */

import { formatAddress } from '../input/numbers.js';
import type { RecordedProgram } from '../parity/routine/recorded-routine.js';
import { type LiftedFunction, ModuleWriter } from './emit/module-text.js';
import { callsIn, orderedBlocks, type Procedure } from './ir/graph.js';
import { Writes } from './ir/places.js';
import { lower } from './lower/lower.js';
import { handBackUsrResult, separateReturns } from './lower/returns.js';
import { optimise, reachedFrom } from './optimise/optimise.js';
import { type Structured, structure } from './structure/structure.js';
import { Procedures, type RoutineEntry } from './translate/procedures.js';
import { imagesOf } from './translate/routine-image.js';

export interface LiftedRoutine {
  readonly address: number;
  readonly kind: string;
  /** The name of the function that holds its code. */
  readonly function: string;
  /** Loops, its callees' included, that had to be written as a `switch` on the next address. */
  readonly unstructured: readonly string[];
  /** Where the port throws, because the code cannot be followed. */
  readonly throws: readonly string[];
}

export interface LiftedPort {
  /** Strict TypeScript that imports nothing. It has not been verified. */
  readonly text: string;
  readonly routines: readonly LiftedRoutine[];
  readonly functions: readonly LiftedFunction[];
}

function throwsIn(procedures: readonly Procedure[]): string[] {
  return [...new Set(procedures.flatMap(orderedBlocks).flatMap(({ exit }) => exit.reason ?? []))];
}

export function liftProgram(program: RecordedProgram): LiftedPort {
  const writer = new ModuleWriter(program);
  const reached = new Map<RoutineEntry, Procedure[]>();
  const bodies = new Map<Procedure, Structured>();
  for (const image of imagesOf(program.routines)) {
    const translator = new Procedures(image);
    const entries = image.routines.map((routine) => translator.entryFor(routine));
    const procedures = optimise(
      entries.map(({ adapter }) => adapter),
      image,
      writer.memory.words,
    );
    const rules = { writes: new Writes(procedures), isPlainMemory: (address: number) => image.isPlainMemory(address) };
    const calls = procedures.flatMap(callsIn);
    procedures.forEach(separateReturns);
    for (const entry of entries) {
      const isOnlyCaller = calls.filter(({ callee }) => callee === entry.body).length === 1;
      if (entry.routine.kind === 'usr' && isOnlyCaller) handBackUsrResult(entry.body, entry.adapter);
      reached.set(entry, reachedFrom([entry.body]));
    }
    for (const procedure of procedures) {
      lower(procedure, rules);
      bodies.set(procedure, structure(procedure));
    }
  }
  const { text, functions } = writer.write([...reached.keys()], bodies);
  const routines = [...reached].map(([{ routine, body }, procedures]): LiftedRoutine => {
    const tangles = procedures.flatMap((procedure) => bodies.get(procedure)?.tangledAt ?? []);
    return {
      address: routine.address,
      kind: routine.kind,
      function: writer.functionName(body),
      unstructured: tangles.map((address) => `the loop at ${formatAddress(address)} has several ways in`),
      throws: throwsIn(procedures),
    };
  });
  return { text, routines, functions };
}
