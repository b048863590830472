/** From the graph that was optimised to one with statements and variables as they will be printed. */

import type { Procedure } from '../ir/graph.js';
import { testCountersLast } from '../optimise/counters.js';
import { removePhis } from './copies.js';
import { type FoldingRules, foldCalls, foldReads } from './folding.js';
import { addPreheaders } from './preheaders.js';
import { shareValues } from './sharing.js';
import { joinConditions } from './short-circuits.js';

export function lower(procedure: Procedure, rules: FoldingRules): void {
  addPreheaders(procedure);
  testCountersLast(procedure);
  shareValues(procedure);
  foldReads(procedure, rules);
  foldCalls(procedure, rules);
  joinConditions(procedure);
  removePhis(procedure);
}
