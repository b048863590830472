/** Gives each way out of a procedure its own `return`, and makes USR's result the value returned. */

import { FR0 } from '../../firmware/locations.js';
import { constant, type Expression, variable } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import { callsIn, newBlock, orderedBlocks, type Procedure, redirect } from '../ir/graph.js';
import { accessedPlace, mayOverlap, placesReadBy } from '../ir/places.js';
import { WORD } from '../ir/ranges.js';
import { substitution } from '../ir/rewrite.js';
import { tidyGraph } from '../optimise/tidy-graph.js';

const USR_RESULT = 'result';
const RESULT_PLACE = { address: constant(FR0), bytes: 2 };

export function separateReturns(procedure: Procedure): void {
  for (let hasChanged = true; hasChanged; tidyGraph(procedure)) {
    const flow = new Flow(procedure);
    const shared = flow.blocks.filter(
      (block) => block.exit.targets.length + block.statements.length === 0 && flow.predecessors(block).length > 1,
    );
    for (const block of shared) {
      for (const from of flow.predecessors(block)) {
        const inputs = block.phis.map(({ target, inputs }) => [target, inputs.get(from) as Expression] as const);
        const operands = block.exit.operands.map(substitution(new Map(inputs)));
        redirect(from, block, newBlock(undefined, { ...block.exit, operands }));
      }
    }
    hasChanged = shared.length > 0;
  }
}

/** Only if every way out ends by storing the whole result. The adapter must be its only caller. */
export function handBackUsrResult(procedure: Procedure, adapter: Procedure): void {
  const ends = orderedBlocks(procedure).filter(({ exit }) => exit.kind === 'return');
  const stores = ends.map(({ statements }) => {
    const last = statements.findLast((each) => {
      const places = [...placesReadBy(each.operands), ...(each.kind === 'store' ? [accessedPlace(each)] : [])];
      return each.kind === 'call' || places.some((place) => mayOverlap(place, RESULT_PLACE));
    });
    return last?.kind === 'store' && last.bytes === 2 && last.operands[0] === RESULT_PLACE.address ? last : undefined;
  });
  if (ends.length === 0 || procedure.results.length > 0 || stores.includes(undefined)) return;
  for (const [index, block] of ends.entries()) {
    block.statements = block.statements.filter((each) => each !== stores[index]);
    block.exit.operands = stores[index]?.operands.slice(1) ?? [];
  }
  const result = variable(USR_RESULT, WORD);
  callsIn(adapter)[0].results.set(USR_RESULT, result);
  adapter.entry.exit.operands = [result];
  procedure.results = adapter.results = [USR_RESULT];
}
