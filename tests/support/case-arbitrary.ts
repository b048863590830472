/** A routine's cases as a fast-check arbitrary. It draws and shrinks them just as `verify` does. */

import fc from 'fast-check';
import { type Case, roomCheck } from '../../src/tanktics/parity/case.js';
import { CaseDice } from '../../src/tanktics/parity/case-dice.js';
import { randomCase } from '../../src/tanktics/parity/random-case.js';
import { simplerCases } from '../../src/tanktics/parity/simpler-cases.js';
import type { RoutineName } from '../../src/tanktics/routines/contracts/contract.js';
import type { RomSet } from '../../src/tanktics/routines/rom-set.js';

class CaseArbitrary extends fc.Arbitrary<Case> {
  readonly #routine: RoutineName;
  readonly #rom: RomSet;

  constructor(routine: RoutineName, rom: RomSet) {
    super();
    this.#routine = routine;
    this.#rom = rom;
  }

  generate(random: fc.Random): fc.Value<Case> {
    return new fc.Value(randomCase(this.#routine, new CaseDice(random.nextInt())), undefined);
  }

  canShrinkWithoutContext(value: unknown): value is Case {
    return typeof value === 'object' && value !== null && 'routine' in value && value.routine === this.#routine;
  }

  shrink(value: Case): fc.Stream<fc.Value<Case>> {
    return fc.stream(simplerCases(value, this.#rom)).map((simpler) => new fc.Value(simpler, undefined));
  }
}

/** Inputs are in range and the block has room, but a case may still miss a contract's further requirements. */
export function caseArbitrary(routine: RoutineName, rom: RomSet): fc.Arbitrary<Case> {
  return new CaseArbitrary(routine, rom).filter(roomCheck(rom));
}
