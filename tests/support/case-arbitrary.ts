/** A routine's cases as a fast-check arbitrary. It draws and shrinks them just as `verify` does. */

import fc from 'fast-check';
import { CaseDice } from '../../src/parity/cases/case-dice.js';
import { type RoutineCase, roomCheck } from '../../src/tanktics/parity/case.js';
import { randomCase } from '../../src/tanktics/parity/random-case.js';
import { simplerCases } from '../../src/tanktics/parity/simpler-cases.js';
import type { RoutineName } from '../../src/tanktics/routines/contracts/contract.js';
import type { RomSet } from '../../src/tanktics/routines/rom-set.js';

class CaseArbitrary extends fc.Arbitrary<RoutineCase> {
  readonly #routine: RoutineName;
  readonly #rom: RomSet;

  constructor(routine: RoutineName, rom: RomSet) {
    super();
    this.#routine = routine;
    this.#rom = rom;
  }

  generate(random: fc.Random): fc.Value<RoutineCase> {
    return new fc.Value(randomCase(this.#routine, new CaseDice(random.nextInt())), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is RoutineCase {
    return typeof value === 'object' && value !== null && 'routine' in value && value.routine === this.#routine;
  }

  shrink(value: RoutineCase): fc.Stream<fc.Value<RoutineCase>> {
    return fc.stream(simplerCases(value, this.#rom)).map((simpler) => new fc.Value(simpler, undefined));
  }
}

/** Inputs are in range and the block has room, but a case may still miss a contract's further requirements. */
export function caseArbitrary(routine: RoutineName, rom: RomSet): fc.Arbitrary<RoutineCase> {
  return new CaseArbitrary(routine, rom).filter(roomCheck(rom));
}
