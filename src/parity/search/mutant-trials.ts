/** Tests the cases: would any of them have noticed if one of the 6502's instructions were changed? */

import { decode, formatInstruction } from '../../cpu/disassemble.js';
import { type NamedSpan, nameOf, nameOrAddress } from '../names.js';
import { changesTo, type Mutant } from '../verify/mutants.js';
import type { MutationReport, Survivor } from '../verify/mutation.js';
import type { CaseRunner } from './case-runner.js';
import { caseOn, putOn } from './generated-case.js';

export class MutantTrials {
  readonly #runner: CaseRunner;
  /** Each one's `offset` is its address. */
  readonly #mutants: readonly Mutant[];
  /** Those that no case has noticed so far. */
  #alive: readonly Mutant[];
  /** Those that were alive when the cases ran out, and the second look began. */
  #survivors: readonly Mutant[] | undefined;

  constructor(runner: CaseRunner) {
    const { samples, code } = runner.routine;
    runner.stage.load(samples[0]);
    this.#runner = runner;
    this.#mutants = runner.map.instructions
      .flatMap(({ address, opcode }) => changesTo({ offset: address, opcode }, runner.stage.memory, 1))
      // The code would overwrite the change, or a case would.
      .filter(({ offset, kind }) => !code.modified.has(kind === 'operand' ? offset + 1 : offset));
    this.#alive = this.#mutants;
  }

  get aliveCount(): number {
    return this.#alive.length;
  }

  /** Tries the case on the stage, on which the two sides have just agreed, on each change that it could notice. */
  tryCase(): void {
    const { stage, feedback, map, routine } = this.#runner;
    const reached = this.#alive.filter(({ offset }) => feedback.hasRun(map.sites[offset]));
    if (reached.length === 0) return;
    const testCase = caseOn(stage);
    const noticed = reached.filter(({ offset, bytes }) => {
      for (const [index, byte] of bytes.entries()) {
        if (!routine.code.modified.has(offset + index)) stage.set(offset + index, byte);
      }
      const result = this.#runner.runOnce();
      putOn(stage, testCase);
      return result !== undefined;
    });
    this.#alive = this.#alive.filter((mutant) => !noticed.includes(mutant));
  }

  beginSecondLook(): void {
    this.#survivors = this.#alive;
  }

  /** `cases` is how many there were in all, the second look included. */
  report(cases: number, names: readonly NamedSpan[]): MutationReport {
    const { map } = this.#runner;
    const survivors = (this.#survivors ?? this.#alive).map((mutant): Survivor => {
      const { offset, kind, bytes } = mutant;
      const [was, became] = [map.instructions[map.sites[offset]], decode(bytes, 0, offset)].map((instruction) =>
        instruction ? formatInstruction(instruction, (target) => nameOf(names, target)) : '',
      );
      const secondLook = this.#alive.includes(mutant) ? 'still the same' : 'differs';
      return { at: nameOrAddress(names, offset), kind, was, became, secondLook, cases };
    });
    const mutants = this.#mutants.length;
    const instructions = new Set(this.#mutants.map(({ offset }) => offset)).size;
    return { instructions, mutants, noticed: mutants - survivors.length, survivors };
  }
}
