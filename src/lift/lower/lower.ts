/** From the graph that was optimised to one with statements and variables as they will be printed. */

import type { Procedure } from '../ir/graph.js';
import { removePhis } from './copies.js';
import { type FoldingRules, foldCalls, foldReads } from './folding.js';
import { shareValues } from './sharing.js';
import { joinConditions } from './short-circuits.js';

export function lower(procedure: Procedure, rules: FoldingRules): void {
  shareValues(procedure);
  foldReads(procedure, rules);
  foldCalls(procedure, rules);
  joinConditions(procedure);
  removePhis(procedure);
}
