/** Tests the tests: would `verify`, with the same cases, notice if one instruction were changed? */

import { decode, formatInstruction } from '../../../cpu/disassemble.js';
import { ROUTINE_NAMES, type RoutineName } from '../../routines/contracts/contract.js';
import { reachableFrom } from '../../routines/contracts/index.js';
import { usualLoadAddress } from '../../routines/rom-set.js';
import { nameOf, nameOrAddress, symbolsOf } from '../../routines/symbols.js';
import { CaseSetup } from '../case-setup.js';
import { Trial } from '../trial.js';
import { instructionsOf } from './block-code.js';
import { runCases } from './cases.js';
import { INPUT_SPACES } from './input-spaces.js';
import { type Mutant, mutantsOf, mutated } from './mutants.js';
import { provisosOf } from './provisos.js';
import { batchesFor, type Settings, whyUnchecked } from './verify.js';

export interface Survivor {
  readonly at: string;
  readonly kind: Mutant['kind'];
  readonly was: string;
  readonly became: string;
  /** What a second, harder look found. `differs` means that the first cases were too few. */
  readonly secondLook: 'proved the same' | 'still the same' | 'differs';
  readonly cases: number;
}

/** The second look takes this many times the cases. */
const HARDER = 10;

export function mutantsFor(settings: Settings): Mutant[] {
  return settings.routines
    .filter((routine) => !whyUnchecked(routine, settings))
    .flatMap((routine) => instructionsOf(routine, settings.rom))
    .flatMap((instruction) => mutantsOf(instruction, settings.rom));
}

interface Agreement {
  readonly cases: number;
  readonly readsNoise: boolean;
}

/** Nothing if a case did not agree. */
function agreement(routines: readonly RoutineName[], settings: Settings): Agreement | undefined {
  let readsNoise = false;
  let cases = 0;
  for (const routine of routines) {
    const twin = settings.port[routine];
    if (!twin || whyUnchecked(routine, settings)) continue;
    const trial = new Trial(new CaseSetup(settings.rom), routine, twin);
    for (const batch of batchesFor(routine, settings)) {
      for (const [, , mismatch] of runCases(batch, trial)) {
        if (mismatch) return undefined;
        cases++;
      }
    }
    readsNoise ||= provisosOf(routine, trial.setup.rig, trial.footprints).noise.length > 0;
  }
  return { cases, readsNoise };
}

/** Gives nothing if the change is noticed. */
export function tryMutant(mutant: Mutant, settings: Settings): Survivor | undefined {
  const { routine, offset, kind } = mutant;
  const changed = { ...settings, rom: mutated(settings.rom, mutant) };
  // A caller may lean on a flag or register that the routine's own contract does not name.
  const callers = ROUTINE_NAMES.filter((name) => name !== routine && reachableFrom(name).includes(routine));
  const first = agreement([routine, ...callers], changed);
  if (first === undefined) return undefined;
  const second = agreement([routine], {
    ...changed,
    exhaustive: true,
    cases: HARDER * settings.cases,
    seed: settings.seed + 1,
  });

  const address = usualLoadAddress(settings.rom) + offset;
  const symbols = symbolsOf(settings.rom.layout, usualLoadAddress(settings.rom));
  const [was, became] = [settings.rom, changed.rom].map(({ block }) => {
    const instruction = decode(block, offset, address);
    return instruction ? formatInstruction(instruction, (target) => nameOf(symbols, target)) : '';
  });
  const isProved = routine in INPUT_SPACES && !second?.readsNoise;
  const secondLook = second === undefined ? 'differs' : isProved ? 'proved the same' : 'still the same';
  return {
    at: nameOrAddress(symbols, address),
    kind,
    was,
    became,
    secondLook,
    cases: first.cases + (second?.cases ?? 0),
  };
}
