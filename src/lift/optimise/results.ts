/** Tells each caller what it can know of a call's results without being given them, so that functions return less. */

import { bitTest, relation } from '../ir/conditions.js';
import { constant, type Expression, type Local } from '../ir/expression.js';
import { type CallStep, callsIn, orderedBlocks, type Procedure, returnsOf, rewriteAll } from '../ir/graph.js';
import { intersection, onlyValue, union } from '../ir/ranges.js';
import { substitution } from '../ir/rewrite.js';
import { sourcesIn } from './liveness.js';

function returned(procedure: Procedure, field: string): Expression[] {
  return returnsOf(procedure).map(({ operands }) => operands[procedure.results.indexOf(field)]);
}

function passed({ callee, operands }: CallStep, field: string): Expression | undefined {
  return callee.kind === 'procedure' ? operands[[...callee.parameters.keys()].indexOf(field)] : undefined;
}

/** The values that are not simply taken over from others. */
function originsOf(
  values: readonly Expression[],
  sourcesOf: (value: Expression) => readonly Expression[] | undefined,
): Expression[] {
  const web = new Set(values);
  for (const value of web) for (const source of sourcesOf(value) ?? []) web.add(source);
  return [...web].filter((value) => !sourcesOf(value));
}

/** The registers that each procedure leaves as it found them. It starts from all, so that recursion loses none. */
function keptRegisters(procedures: readonly Procedure[]): Map<unknown, Set<string>> {
  const kept = new Map<unknown, Set<string>>(
    procedures.map((each) => [each, new Set(each.results.filter((field) => each.parameters.has(field)))]),
  );
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const procedure of procedures) {
      const sources = new Map<Expression, Expression[]>();
      for (const { target, inputs } of orderedBlocks(procedure).flatMap(({ phis }) => phis))
        sources.set(target, [...inputs.values()]);
      for (const call of callsIn(procedure)) {
        for (const [field, target] of call.results)
          if (kept.get(call.callee)?.has(field)) sources.set(target, [passed(call, field) as Expression]);
      }
      for (const field of kept.get(procedure) ?? []) {
        const origins = originsOf(returned(procedure, field), (value) => sources.get(value));
        if (origins.every((origin) => origin === procedure.parameters.get(field))) continue;
        kept.get(procedure)?.delete(field);
        hasChanged = true;
      }
    }
  }
  return kept;
}

const FLAG_TESTS: Partial<Record<string, (value: Expression) => Expression>> = {
  zero: (value) => relation('===', value, 0),
  negative: (value) => bitTest(value, 0x80),
};

/** N or Z, if it always comes back describing one of the registers. */
function derivedFlag(callee: Procedure, field: string, results: ReadonlyMap<string, Local>): Expression | undefined {
  const test = FLAG_TESTS[field];
  if (!test) return undefined;
  const flags = returned(callee, field);
  for (const register of ['a', 'x', 'y']) {
    const result = results.get(register);
    if (result && returned(callee, register).every((value, index) => test(value) === flags[index])) return test(result);
  }
  return undefined;
}

export function inferResults(procedures: readonly Procedure[]): void {
  const kept = keptRegisters(procedures);
  const sources = sourcesIn(procedures);
  const replacements = new Map<Expression, Expression>();
  const onlyConstant = (value: Expression): Expression | undefined => {
    const origins = originsOf([value], (each) => sources.get(each));
    return origins.length === 1 && origins[0].kind === 'constant' ? origins[0] : undefined;
  };
  for (const { parameters } of procedures) {
    const decimal = parameters.get('decimal');
    const mode = decimal && onlyConstant(decimal);
    if (decimal && mode) replacements.set(decimal, mode);
  }
  for (const call of procedures.flatMap(callsIn)) {
    const { callee, results } = call;
    if (callee.kind !== 'procedure') continue;
    for (const [field, target] of results) {
      const ranges = (sources.get(target) ?? []).map(({ range }) => range);
      if (ranges.length > 0) target.range = intersection(target.range, union(ranges));
      const value = onlyValue(target.range);
      const known =
        (kept.get(callee)?.has(field) ? passed(call, field) : undefined) ??
        (value === undefined ? undefined : constant(value)) ??
        (field === 'decimal' ? onlyConstant(target) : derivedFlag(callee, field, results));
      if (known) replacements.set(target, known);
    }
  }
  for (const procedure of procedures) rewriteAll(procedure, substitution(replacements));
}
