/**
 * Makes the 6502's comparisons come out equal, by moving an input that one draws on as far as its two sides are apart.
 * A change that works is kept for the next comparison, which gets through a word or a password a byte at a time.
 */

import type { CorpusEntry, SearchStrategy, SearchTools } from './corpus.js';
import { caseOn, type GeneratedCase, putOn } from './generated-case.js';
import { OriginTracer, type SeenComparison } from './origins.js';

/** For each instruction, over the whole search. A success that leads on to more comparisons is not counted. */
const MOST_ATTEMPTS = 4;

/** For an input that was added, subtracted or flipped on its way; and then for one that was shifted. */
function guesses(value: number, { left, right }: SeenComparison): number[][] {
  const gap = right - left;
  const shifted = [1, 2, 3, 4].flatMap((bits) => [value + (gap << bits), value + (gap >> bits)]);
  return [[value + gap, value - gap, value ^ left ^ right, value + gap + 1], shifted];
}

export class Solver {
  readonly #tools: SearchTools;
  readonly #attempts = new Map<number, number>();

  constructor(tools: SearchTools) {
    this.#tools = tools;
  }

  *solve(entry: CorpusEntry): SearchStrategy {
    let current: GeneratedCase = entry;
    putOn(this.#tools.runner.stage, current);
    let seen = this.#trace();
    for (let index = 0; index < seen.length; index++) {
      const { pc, left, right } = seen[index];
      const attempts = this.#attempts.get(pc) ?? 0;
      if (left === right || attempts >= MOST_ATTEMPTS) continue;
      const solved = yield* this.#equalise(current, seen[index], index);
      if (!solved || solved.seen.length <= seen.length) this.#attempts.set(pc, attempts + 1);
      if (solved && solved.seen.length >= seen.length) ({ testCase: current, seen } = solved);
    }
  }

  /** Guesses are tried on the 6502 alone. Only one that works becomes a case, with its two neighbours. */
  *#equalise(
    from: GeneratedCase,
    comparison: SeenComparison,
    index: number,
  ): Generator<void, { testCase: GeneratedCase; seen: SeenComparison[] } | undefined, boolean> {
    const { stage, variables } = this.#tools.runner;
    for (const [location, value] of this.#changesFor(from, comparison)) {
      putOn(stage, from);
      variables.setByte(location, value);
      const outcome = this.#trace(index + 1).at(index);
      if (outcome?.pc !== comparison.pc || outcome.left !== outcome.right) continue;
      const seen = this.#trace();
      const testCase = caseOn(stage);
      for (const step of [0, 1, -1]) {
        putOn(stage, from);
        variables.setByte(location, value + step);
        yield;
      }
      return { testCase, seen };
    }
    return undefined;
  }

  #changesFor(from: GeneratedCase, comparison: SeenComparison): (readonly [location: number, value: number])[] {
    const { runner } = this.#tools;
    putOn(runner.stage, from);
    runner.runOnce();
    const origins = comparison.origins.filter((location) => runner.inputs.isInput(location));
    return [0, 1].flatMap((round) =>
      origins.flatMap((location) => {
        const values = guesses(runner.stage.get(location), comparison)[round].map((value) => value & 0xff);
        return [...new Set(values)].map((value) => [location, value] as const);
      }),
    );
  }

  #trace(wanted?: number): SeenComparison[] {
    const { emulated, stage } = this.#tools.runner;
    const tracer = new OriginTracer(() => emulated.watcher.abandon(), wanted);
    emulated.watcher.listener = tracer;
    emulated.run(caseOn(stage).call);
    emulated.watcher.listener = undefined;
    return tracer.comparisons;
  }
}
