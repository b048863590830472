/** One procedure as the text of a function. */

import { constantIn, type Expression, type Local, type Signature } from '../ir/expression.js';
import { definedBy, type Procedure } from '../ir/graph.js';
import { isFlagField } from '../ir/places.js';
import type { Structured } from '../structure/structure.js';
import { allNodes, type TreeNode } from '../structure/tree.js';
import { ExpressionPrinter, objectText } from './expressions.js';
import { Locals, ownStatements } from './locals.js';
import type { MemoryNames } from './memory-names.js';
import { BodyPrinter } from './statements.js';

export interface ModuleNames {
  readonly memory: MemoryNames;
  functionName(procedure: Signature): string;
  isGlobal(name: string): boolean;
}

export interface FunctionText {
  /** From the opening bracket to the type returned. */
  readonly signature: string;
  readonly lines: readonly string[];
}

const MADE_UP = /^(byte|temp|word|counter|operand|pointer|source|destination|vector)[0-9A-F]{2,4}$/;

/** A value that came from one variable, or goes to one, is called after it. */
function namesFromMemory(body: readonly TreeNode[], memory: MemoryNames): Map<Expression, string> {
  const statements = allNodes(body).flatMap(ownStatements);
  const assigned = statements.flatMap(definedBy);
  const names = new Map<Expression, string>();
  const note = (value: Expression, address: Expression | undefined): void => {
    const name = memory.nameAt(constantIn(address) ?? -1);
    const isConstant = value.kind === 'variable' && assigned.indexOf(value) === assigned.lastIndexOf(value);
    const [, role] = MADE_UP.exec(name ?? '') ?? [];
    const own = role ?? (name === name?.toUpperCase() ? name?.toLowerCase() : name);
    if (own && isConstant && !names.has(value) && role !== 'byte' && role !== 'temp') names.set(value, own);
  };
  for (const each of statements) {
    if (each.kind === 'assign' && each.operands[0].kind === 'load') note(each.target, each.operands[0].operands[0]);
  }
  for (const { kind, operands } of statements) if (kind === 'store') note(operands[1], operands[0]);
  return names;
}

function typeOf(isBoolean: boolean): string {
  return isBoolean ? 'boolean' : 'number';
}

function resultType({ results }: Procedure): string {
  if (results.length < 2) return results.length === 0 ? 'void' : typeOf(isFlagField(results[0]));
  return objectText(results.map((field) => [field, typeOf(isFlagField(field))])).replaceAll(',', ';');
}

/** `given` has the names of any parameters, by register or argument. */
export function functionText(
  procedure: Procedure,
  structured: Structured,
  module: ModuleNames,
  given: ReadonlyMap<string, string>,
): FunctionText {
  const { body } = structured;
  const parameters = [...procedure.parameters];
  const fromMemory = namesFromMemory(body, module.memory);
  const wanted = (variable: Local): string => {
    const [field] = parameters.find(([, parameter]) => parameter === variable) ?? [];
    return field === undefined ? (fromMemory.get(variable) ?? variable.hint) : (given.get(field) ?? field);
  };
  const locals = new Locals(structured, [...procedure.parameters.values()], { wanted, isGlobal: module.isGlobal });
  const printer = new ExpressionPrinter({ ...module, localName: (variable) => locals.nameOf(variable) });
  const list = parameters.map(([, variable]) => `${locals.nameOf(variable)}: ${typeOf(variable.isBoolean)}`);
  return {
    signature: `(${list.join(', ')}): ${resultType(procedure)}`,
    lines: new BodyPrinter(procedure, body, printer, locals).lines,
  };
}
