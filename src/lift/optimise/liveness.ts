/** Removes all that has no effect on the whole program: reads, phis, and each procedure's parameters and results. */

import { type Expression, hasEffect } from '../ir/expression.js';
import { callsIn, orderedBlocks, type Procedure, returnsOf, stepsOf } from '../ir/graph.js';
import { portFieldAt } from '../ir/places.js';

/** For each variable, the values that it may take over, across calls too. */
export function sourcesIn(procedures: readonly Procedure[]): Map<Expression, Expression[]> {
  const sources = new Map<Expression, Expression[]>();
  const note = (target: Expression, values: Iterable<Expression>): unknown =>
    sources.set(target, [...(sources.get(target) ?? []), ...values]);
  const returns = new Map(procedures.map((procedure) => [procedure, returnsOf(procedure)]));
  for (const block of procedures.flatMap(orderedBlocks)) {
    for (const { target, inputs } of block.phis) note(target, inputs.values());
    for (const statement of block.statements) {
      if (statement.kind === 'assign') note(statement.target, statement.operands);
      if (statement.kind !== 'call' || statement.callee.kind !== 'procedure') continue;
      const { callee, operands, results } = statement;
      for (const [index, parameter] of [...callee.parameters.values()].entries()) note(parameter, [operands[index]]);
      for (const [field, target] of results) {
        note(
          target,
          (returns.get(callee) ?? []).map((exit) => exit.operands[callee.results.indexOf(field)]),
        );
      }
    }
  }
  return sources;
}

function liveValues(procedures: readonly Procedure[]): Set<Expression> {
  const needed = procedures
    .flatMap(orderedBlocks)
    .flatMap(stepsOf)
    .flatMap((step) => {
      if (step.kind === 'assign') return hasEffect(step.operands[0]) ? step.operands : [];
      return step.kind === 'return' || (step.kind === 'call' && step.callee.kind === 'procedure') ? [] : step.operands;
    });
  const sources = sourcesIn(procedures);
  const live = new Set(needed);
  for (const value of live) for (const next of sources.get(value) ?? value.operands) live.add(next);
  return live;
}

/** A register that is handed back as it came need not be. */
function dropIdleHandBacks(procedure: Procedure, isOutermost: boolean): void {
  for (const block of orderedBlocks(procedure)) {
    block.statements = block.statements.filter(({ kind, operands: [address, value] }) => {
      const field = kind === 'store' ? portFieldAt(address) : undefined;
      if (field === undefined || value.kind !== 'variable') return true;
      return value.source?.operands[0] !== address && !(isOutermost && value === procedure.parameters.get(field));
    });
  }
}

export function removeDead(procedures: readonly Procedure[]): void {
  for (const procedure of procedures) dropIdleHandBacks(procedure, procedure.results.length === 0);
  const live = liveValues(procedures);
  const calls = procedures.flatMap(callsIn);
  for (const { results } of calls) for (const [field, target] of results) if (!live.has(target)) results.delete(field);
  for (const procedure of procedures) {
    const ownCalls = calls.filter(({ callee }) => callee === procedure);
    const isTaken = [...procedure.parameters.values()].map((parameter) => live.has(parameter));
    const isGiven = procedure.results.map((field) => ownCalls.some(({ results }) => results.has(field)));
    for (const call of ownCalls) call.operands = call.operands.filter((_, index) => isTaken[index]);
    for (const exit of returnsOf(procedure)) exit.operands = exit.operands.filter((_, index) => isGiven[index]);
    for (const [field, parameter] of procedure.parameters) if (!live.has(parameter)) procedure.parameters.delete(field);
    procedure.results = procedure.results.filter((_, index) => isGiven[index]);
    for (const block of orderedBlocks(procedure)) {
      block.phis = block.phis.filter(({ target }) => live.has(target));
      block.statements = block.statements.filter(
        (each) => each.kind !== 'assign' || live.has(each.target) || live.has(each.operands[0]),
      );
    }
  }
}
