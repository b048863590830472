/** For games that move on by themselves once a side has nothing left to decide. */

import type { Umpire, Verb } from './rule-set.js';

/** The same verbs, with `settle` called after each order. */
export function verbsOf<State>(
  settle: (state: State, umpire: Umpire) => void,
  verbs: Readonly<Record<string, Verb<State, State>>>,
): Record<string, Verb<State, State>> {
  const settling = (verb: Verb<State, State>): Verb<State, State> => ({
    ...verb,
    read(view, words) {
      const order = verb.read(view, words);
      return {
        ...order,
        carryOut(state, umpire) {
          order.carryOut(state, umpire);
          settle(state, umpire);
        },
      };
    },
  });
  return Object.fromEntries(Object.entries(verbs).map(([name, verb]) => [name, settling(verb)]));
}
