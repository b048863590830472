/** Puts one routine's contract together from the roles of its variables, its registers and its arguments. */

import { hexDigits } from '../../../input/numbers.js';
import { spansOf } from '../../spans.js';
import type { SeenValues } from '../evidence/seen-values.js';
import { ALL_FIELDS, FIELD_USES, fieldsIn, MODES, maskOf } from '../fields.js';
import type { DeclaredRoutine, DeclaredValue } from '../naming/names-file.js';
import type { ContractValue, InferredContract } from '../recorded-routine.js';
import { isEnding, type Liveness } from './liveness.js';
import type { Roles } from './roles.js';
import type { ProgramVariable, ProgramVariables, StudiedRoutine } from './variables.js';

export interface ContractSources extends StudiedRoutine {
  readonly roles: Roles;
  readonly scratch: ReadonlySet<ProgramVariable>;
  readonly declared: DeclaredRoutine | undefined;
  readonly liveAtExit: number;
}

type Draft = Omit<ContractValue, 'seen'>;

export function liveAtExitOf({ evidence }: StudiedRoutine, liveness: Liveness): number {
  const { kind } = evidence.first.state;
  if (kind === 'usr') return 0;
  if (kind === 'interrupt') return evidence.samples.every(({ state }) => isEnding(state.exit.pc)) ? 0 : ALL_FIELDS;
  return evidence.exits?.reduce((live, call) => live | liveness.after(call), MODES) ?? ALL_FIELDS;
}

function withSeen(drafts: readonly Draft[], values: SeenValues): ContractValue[] {
  return drafts.map((draft) => ({ ...draft, seen: values.rangeOf(draft) }));
}

/** An argument is a pointer if every call reached the byte that it gives, or the next, through one. */
function argumentsOf({ evidence, use, declared }: ContractSources): Draft[] {
  const pointed = [...use.pointed.values()].flatMap(({ reads, writes }) => [reads, writes]);
  const isPointed = (value: number): boolean =>
    value > 0xff && pointed.some((addresses) => addresses.has(value) || addresses.has(value + 1));
  return Array.from({ length: Math.max(...evidence.argumentCounts) }, (_, argument) => {
    const given: DeclaredValue = declared?.arguments?.[argument] ?? {};
    const isPointer = evidence.samples.every(({ args }) => argument >= args.length || isPointed(args[argument]));
    const { name = `arg${argument + 1}`, shape = isPointer ? 'pointer' : 'word' } = given;
    const domain = given.domain ?? (shape === 'byte' ? { least: 0, most: 0xff } : undefined);
    return { name, place: { argument }, shape, domain };
  });
}

function fieldValues(mask: number, declared?: DeclaredRoutine): Draft[] {
  return fieldsIn(mask).map((field) => {
    const { name = field, domain }: DeclaredValue = declared?.registers?.[field] ?? {};
    return { name, place: { field }, shape: 'byte', domain };
  });
}

/** A handler puts back what it changes, and the system may change anything. */
function changedFields({ code, evidence }: StudiedRoutine): number {
  if (evidence.first.state.kind !== 'jsr') return 0;
  let mask = code.services.size > 0 ? ALL_FIELDS & ~MODES : 0;
  for (const { opcode } of code.instructions.values()) mask |= FIELD_USES[opcode.code].writes;
  return mask;
}

export function contractOf(
  sources: ContractSources,
  variables: ProgramVariables,
  names: ReadonlyMap<ProgramVariable, string>,
): Omit<InferredContract, 'exempt'> {
  const { evidence, use, roles, scratch, declared, liveAtExit } = sources;
  const nameOf = (variable: ProgramVariable | undefined, address: number): string =>
    (variable && names.get(variable)) ?? `pointer${hexDigits(address, 4)}`;
  const inMemory = (set: Iterable<ProgramVariable>): Draft[] =>
    [...set]
      .sort((first, second) => first.address - second.address)
      .map((variable) => {
        const { address, bytes, shape } = variable;
        return { name: nameOf(variable, address), place: { address, bytes }, shape, domain: variable.declared?.domain };
      });
  // A mode is an input only if the user says so: code that adds without CLD counts on its caller.
  const declaredModes = fieldsIn(MODES).filter((field) => declared?.registers?.[field]);
  const fields = [...fieldValues(roles.fields & ~MODES, declared), ...fieldValues(maskOf(...declaredModes), declared)];
  const outputs = inMemory([...roles.written].filter((variable) => !scratch.has(variable)));
  const sorted = (addresses: Iterable<number>): number[] => [...addresses].sort((first, second) => first - second);
  return {
    inputs: withSeen([...argumentsOf(sources), ...fields, ...inMemory(roles.inputs)], evidence.before),
    outputs: withSeen([...fieldValues(changedFields(sources) & liveAtExit), ...outputs], evidence.after),
    scratch: withSeen(inMemory(scratch), evidence.after),
    tables: withSeen(inMemory(roles.tables), evidence.before),
    pointed: [...use.pointed]
      .sort(([first], [second]) => first - second)
      .map(([address, { reads, writes }]) => ({
        pointer: nameOf(variables.at(address) ?? variables.at(address + 1), address),
        reads: spansOf(reads),
        writes: spansOf(writes),
      })),
    hardware: { reads: sorted(use.hardware.reads), writes: sorted(use.hardware.writes) },
    liveAtExit: fieldsIn(liveAtExit),
  };
}
