/** Names a program's functions, and puts the whole port together. */

import { hexDigits } from '../../input/numbers.js';
import { Identifiers } from '../../parity/routine/naming/identifiers.js';
import type { RecordedProgram, RecordedRoutine } from '../../parity/routine/recorded-routine.js';
import type { Signature } from '../ir/expression.js';
import type { Procedure } from '../ir/graph.js';
import { argumentField } from '../ir/places.js';
import type { Structured } from '../structure/structure.js';
import type { RoutineEntry } from '../translate/procedures.js';
import { type EntryText, exportName, exportText } from './entries.js';
import { functionText, type ModuleNames } from './function-text.js';
import { functionHeading } from './headings.js';
import { MemoryNames } from './memory-names.js';
import { helpersFor, MACHINE_TYPE, RUNTIME_NAMES } from './runtime.js';

export interface LiftedFunction {
  readonly name: string;
  readonly address: number;
  readonly text: string;
}

function parameterNames(routine: RecordedRoutine | undefined): Map<string, string> {
  const names = new Map([['s', 'stackPointer']]);
  for (const { name, place } of routine?.contract.inputs ?? []) {
    if (!('address' in place)) names.set('field' in place ? place.field : argumentField(place.argument), name);
  }
  return names;
}

export class ModuleWriter {
  readonly memory: MemoryNames;
  readonly #program: RecordedProgram;
  readonly #globals: Identifiers;
  readonly #functionNames = new Map<Signature, string>();

  constructor(program: RecordedProgram) {
    this.#program = program;
    this.#globals = new Identifiers([...RUNTIME_NAMES, ...program.routines.map(exportName)]);
    this.memory = new MemoryNames(program, this.#globals);
  }

  write(
    entries: readonly RoutineEntry[],
    bodies: ReadonlyMap<Procedure, Structured>,
  ): { text: string; functions: LiftedFunction[] } {
    const adapters = new Set(entries.map(({ adapter }) => adapter));
    const procedures = [...bodies.keys()]
      .filter((each) => !adapters.has(each))
      .sort((first, second) => first.address - second.address);
    const routinesOf = (procedure: Procedure): RecordedRoutine[] =>
      entries.filter(({ body }) => body === procedure).map(({ routine }) => routine);
    for (const procedure of procedures)
      this.#functionNames.set(procedure, this.#nameFor(procedure, routinesOf(procedure)));
    const names: ModuleNames = {
      memory: this.memory,
      functionName: (procedure) => this.functionName(procedure),
      isGlobal: (name) => this.#globals.has(name),
    };
    const print = (procedure: Procedure): LiftedFunction => {
      const body = bodies.get(procedure) as Structured;
      const [routine] = routinesOf(procedure);
      const { signature, lines } = functionText(procedure, body, names, parameterNames(routine));
      const name = names.functionName(procedure);
      const { address } = procedure;
      return {
        name,
        address,
        text: [
          ...functionHeading(address, routine, body.tangledAt),
          `function ${name}${signature} {`,
          ...lines,
          '}',
        ].join('\n'),
      };
    };
    // A first printing finds the constants, whose names the local variables must then avoid.
    procedures.forEach(print);
    const functions = procedures.map(print);
    const exported = new Map<string, EntryText[]>();
    for (const { routine, adapter, argumentCount } of entries) {
      const { lines } = functionText(adapter, bodies.get(adapter) as Structured, names, new Map());
      const entry = { routine, lines, argumentCount, givesResult: adapter.results.length > 0 };
      exported.set(exportName(routine), [...(exported.get(exportName(routine)) ?? []), entry]);
    }
    const own = [...this.memory.declarations(), ...functions.map(({ text }) => text)];
    const exports = [...exported.values()].map(exportText);
    const parts = [
      ...own,
      '// The ways in, by which tanktics finds the routines.',
      ...exports,
      '// What the routines stand on.',
      `/** What a routine sees of the Atari. Any object with these members will do. */\nexport ${MACHINE_TYPE}`,
      'let machine: Machine;',
      ...helpersFor([...own, ...exports].join('\n')),
    ];
    return { text: `${parts.join('\n\n')}\n`, functions };
  }

  functionName(procedure: Signature): string {
    return this.#functionNames.get(procedure) as string;
  }

  #nameFor({ address }: Procedure, routines: readonly RecordedRoutine[]): string {
    const known = [...routines, ...this.#program.names.filter((span) => span.address === address)].map(
      ({ name }) => name,
    );
    const given = known.find((name) => !/^(usr|jsr|interrupt|sub|operand|table|array)[0-9A-F_]+$/.test(name));
    return this.#globals.take(
      given ?? `${routines[0]?.kind === 'interrupt' ? 'handler' : 'sub'}${hexDigits(address, 4)}`,
    );
  }
}
