/** From the calls of a recording to its routines, each with its code and its contract. The calls are read only once. */

import { FLOAT_ENTRIES } from '../../firmware/float/entries.js';
import { InputError } from '../../input/errors.js';
import type { NamedSpan } from '../names.js';
import type { RecordedCall, WholeCall } from '../recording/call.js';
import { exploreCode } from './code.js';
import { type ContractSources, contractOf, liveAtExitOf } from './contract/contract.js';
import { Liveness } from './contract/liveness.js';
import { memoryUseOf } from './contract/memory-use.js';
import { rolesIn } from './contract/roles.js';
import { scratchIn } from './contract/scratch.js';
import { ProgramVariables, type StudiedRoutine } from './contract/variables.js';
import { ProgramEvidence } from './evidence/program-evidence.js';
import { FLOAT_VARIABLES, Namer } from './naming/namer.js';
import { type DeclaredNames, NO_NAMES } from './naming/names-file.js';
import { nameCode, nameVariables } from './naming/program-names.js';
import type { RecordedProgram, RecordedRoutine } from './recorded-routine.js';

export interface InferOptions {
  /** From an assembler's label file, the best name for an address first. */
  readonly labels?: readonly NamedSpan[];
  readonly names?: DeclaredNames;
}

function isWhole(call: RecordedCall): call is WholeCall {
  return call.state !== undefined;
}

function gather(calls: Iterable<RecordedCall>): ProgramEvidence {
  const evidence = new ProgramEvidence();
  for (const call of calls) {
    if (!isWhole(call)) {
      throw new InputError(
        'a recording of version 1 holds no code or registers: record it again with tanktics run --record',
      );
    }
    evidence.add(call);
  }
  return evidence;
}

function study(program: ProgramEvidence): StudiedRoutine[] {
  const views = program.views();
  return program.routines.map((evidence, index) => {
    const code = exploreCode(views[index], evidence.first.address, evidence.first.state.kind);
    return { evidence, code, use: memoryUseOf(code, evidence) };
  });
}

/** USR's result is the first word of FR0. */
function floatBytesOf(routines: readonly StudiedRoutine[]): number {
  const services = routines.flatMap(({ code }) => [...code.services.keys()]);
  if (services.some((entry) => FLOAT_ENTRIES.has(entry))) return FLOAT_VARIABLES.bytes;
  return routines.some(({ evidence }) => evidence.first.state.kind === 'usr') ? 2 : 0;
}

export function inferProgram(calls: Iterable<RecordedCall>, options: InferOptions = {}): RecordedProgram {
  const { labels = [], names = NO_NAMES } = options;
  const program = gather(calls);
  const studied = study(program);
  const namer = new Namer(names, labels, floatBytesOf(studied));
  const systemWords = namer.systemNames.filter(({ name, bytes }) => bytes === 2 || name === 'FR0');
  const variables = new ProgramVariables(
    studied,
    names.variables,
    systemWords.map(({ address }) => address),
  );
  const withRoles = studied.map((routine) => ({ ...routine, roles: rolesIn(routine, variables, program) }));
  const scratch = scratchIn(withRoles, namer.systemNames);
  const liveness = new Liveness(program.usrReturns);
  const sources: ContractSources[] = withRoles.map((routine, index) => ({
    ...routine,
    scratch: scratch[index],
    declared: names.routines.find(({ address }) => address === routine.evidence.first.address),
    liveAtExit: liveAtExitOf(routine, liveness),
  }));
  const codeNames = nameCode(studied, namer);
  const variableNames = nameVariables(sources, namer);
  const exempt = names.variables.filter((each) => each.scratch).map(({ address, bytes }) => ({ address, bytes }));
  const routines = sources.map((source, index): RecordedRoutine => {
    const { first, lines, callCount, samples } = source.evidence;
    return {
      address: first.address,
      kind: first.state.kind,
      name: codeNames[index].name,
      lines: [...lines].sort((a, b) => a - b),
      callCount,
      samples,
      code: source.code,
      contract: { ...contractOf(source, variables, variableNames), exempt },
    };
  });
  const inferred = [...variableNames].filter(([{ declared }]) => !declared).map(([span, name]) => ({ ...span, name }));
  const isArray = ({ shape }: { shape: string }): boolean => shape === 'bytes';
  const unused = [...names.routines.map((routine) => ({ ...routine, bytes: 1 })), ...labels];
  const spans = [
    ...names.variables,
    ...inferred.filter((each) => !isArray(each)),
    ...unused.filter(
      ({ address }) =>
        !inferred.some((each) => each.address === address) && !codeNames.some((each) => each.address === address),
    ),
    ...codeNames,
    ...inferred.filter(isArray),
    ...namer.systemNames,
  ];
  return { routines, names: spans.map(({ name, address, bytes }) => ({ name, address, bytes })) };
}

/** The routine that a call of the same recording is of. Several may have lain at its address. */
export function routineOfCall({ routines }: RecordedProgram, call: RecordedCall): RecordedRoutine | undefined {
  const candidates = routines.filter(({ address, kind }) => address === call.address && kind === call.state?.kind);
  if (candidates.length < 2) return candidates[0];
  const misfits = ({ code, samples }: RecordedRoutine): number =>
    [...code.instructions.keys()].filter((at) => call.state?.memory.at(at) !== samples[0].state.memory.at(at)).length;
  return candidates.reduce((best, routine) => (misfits(routine) < misfits(best) ? routine : best));
}
