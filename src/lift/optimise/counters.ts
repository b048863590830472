/**
 * Finds loops that count from one constant to another. Their counters cannot wrap, so DEY and BPL become `y >= 0`, and
 * what they index is known.
 */

import { plus, splitOffset } from '../ir/arithmetic.js';
import { not } from '../ir/conditions.js';
import { constant, constantIn, type Expression, operandOf, operation, variablesIn } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import type { Block, Phi, Procedure } from '../ir/graph.js';
import { BYTE, liesIn } from '../ir/ranges.js';
import { substitution } from '../ir/rewrite.js';

interface Counter {
  readonly phi: Phi;
  readonly first: number;
  readonly step: number;
  readonly latches: readonly Block[];
}

function counterOf(phi: Phi, body: ReadonlySet<Block>): Counter | undefined {
  const latches = [...phi.inputs.keys()].filter((from) => body.has(from));
  const starts = new Set([...phi.inputs].filter(([from]) => !body.has(from)).map(([, input]) => input));
  const nexts = new Set(latches.map((from) => phi.inputs.get(from) as Expression));
  const [[start], [next]] = [starts, nexts];
  const [base, step] = splitOffset(operandOf(next, '&', 0xff) ?? next);
  if (starts.size > 1 || nexts.size > 1 || start.kind !== 'constant' || base !== phi.target || step === 0)
    return undefined;
  return { phi, first: start.value, step, latches };
}

/** The counter's value when the loop leaves, if that is before it wraps. */
function lastValue({ phi, first, step }: Counter, stays: Expression): number | undefined {
  for (let value = first; liesIn({ least: value, most: value }, BYTE); value += step) {
    const outcome = constantIn(substitution(new Map([[phi.target, constant(value)]]))(stays));
    if (outcome !== 1) return outcome === 0 ? value : undefined;
  }
  return undefined;
}

function bound({ phi, first, step, latches }: Counter, last: number): void {
  phi.target.range = { least: Math.min(first, last), most: Math.max(first, last) };
  for (const latch of latches) phi.inputs.set(latch, plus(phi.target, step));
}

/** A test at the end of the loop for the counter's last value becomes one of its next value, as `for` has it. */
function testNextValue({ phi, first, step }: Counter, { exit }: Block, header: Block): void {
  const staysIfTrue = exit.targets[0] === header;
  const stays = staysIfTrue ? exit.operands[0] : not(exit.operands[0]);
  const next = plus(phi.target, step);
  if (![...phi.inputs.values()].includes(next) || variablesIn([stays]).some((each) => each !== phi.target)) return;
  const last = lastValue({ phi, first, step, latches: [] }, stays);
  if (last === undefined) return;
  let goesOn = operation('<', next, constant(last + step));
  if (step < 0) goesOn = last + step === 0 ? operation('>', next, constant(0)) : operation('>=', next, constant(last));
  exit.operands = [staysIfTrue ? goesOn : not(goesOn)];
}

/** After the last simplification, which would undo it. */
export function testCountersLast(procedure: Procedure): void {
  for (const [header, body] of new Flow(procedure).loops) {
    for (const counter of header.phis.flatMap((phi) => counterOf(phi, body) ?? [])) {
      const [latch, ...others] = counter.latches;
      if (others.length === 0 && latch.exit.kind === 'branch') testNextValue(counter, latch, header);
    }
  }
}

export function boundCounters(procedure: Procedure): void {
  const flow = new Flow(procedure);
  for (const [header, body] of flow.loops) {
    for (const counter of header.phis.flatMap((phi) => counterOf(phi, body) ?? [])) {
      for (const test of body) {
        const { kind, operands, targets } = test.exit;
        if (kind !== 'branch' || targets.every((target) => body.has(target))) continue;
        if (!counter.latches.every((latch) => flow.dominates(test, latch))) continue;
        const staysIfTrue = body.has(targets[0]);
        const stays = staysIfTrue ? operands[0] : not(operands[0]);
        const last = variablesIn([stays]).length === 1 ? lastValue(counter, stays) : undefined;
        if (last === undefined) continue;
        bound(counter, last);
        break;
      }
    }
  }
}
