/** The passes that need no more than one procedure, until they find nothing new. */

import type { Procedure } from '../ir/graph.js';
import { applyFacts } from './facts.js';
import { tidyGraph } from './tidy-graph.js';

const MOST_ROUNDS = 64;

export function simplify(procedure: Procedure): void {
  tidyGraph(procedure);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    applyFacts(procedure);
    if (!tidyGraph(procedure) && round > 0) return;
  }
}
