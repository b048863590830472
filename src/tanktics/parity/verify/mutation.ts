/** Mutation of the sixteen routines: each change is tried on the routine and on all that call it. */

import type { Experiment } from '../../../parity/trial.js';
import type { Mutant } from '../../../parity/verify/mutants.js';
import { mutantsOf, mutated } from '../../../parity/verify/mutants.js';
import type { Survivor } from '../../../parity/verify/mutation.js';
import { judgeMutant } from '../../../parity/verify/mutation.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import { LINK_ENTRY_BYTES, ROUTINE_NAMES } from '../../routines/contracts/contract.js';
import { reachableFrom } from '../../routines/contracts/index.js';
import { routineExperiment } from '../routine-checks.js';
import { subjectOf } from '../subjects.js';
import type { Settings } from './verify.js';
import { whyUnchecked } from './verify.js';

export interface RoutineMutant extends Mutant {
  readonly routine: RoutineName;
}

export function mutantsFor(settings: Settings): RoutineMutant[] {
  return settings.routines
    .filter((routine) => !whyUnchecked(routine, settings))
    .flatMap((routine) =>
      mutantsOf(subjectOf(routine, settings.rom), LINK_ENTRY_BYTES).map((mutant) => ({ routine, ...mutant })),
    );
}

/** Gives nothing if the change is noticed. */
export function tryMutant(mutant: RoutineMutant, settings: Settings): Survivor | undefined {
  const { routine } = mutant;
  const rom = { ...settings.rom, block: mutated(settings.rom.block, mutant) };
  const callers = ROUTINE_NAMES.filter((name) => name !== routine && reachableFrom(name).includes(routine));
  const experimentsOn = (names: readonly RoutineName[]): Experiment[] =>
    names.flatMap((name) => {
      const twin = settings.port[name];
      return twin && !whyUnchecked(name, settings) ? [routineExperiment(name, rom, twin)] : [];
    });
  const [own] = experimentsOn([routine]);
  return judgeMutant(mutant, subjectOf(routine, settings.rom), own, () => experimentsOn(callers), settings);
}
