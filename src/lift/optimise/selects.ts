/** Turns branches that only choose a value into expressions, and the branch around a high byte's INC into a carry. */

import { lowByte, minus, plus, splitOffset } from '../ir/arithmetic.js';
import { not, select } from '../ir/conditions.js';
import { constantIn, type Expression, nodeCount, operandOf } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import { type Action, type Block, jumpTo, type Procedure, rewriteAll } from '../ir/graph.js';
import { substitution } from '../ir/rewrite.js';
import { widen } from '../ir/words.js';

/** A branch whose ways meet again at once. A way with no block of its own is the branch's block. */
interface Diamond {
  readonly top: Block;
  readonly ways: readonly Block[];
  readonly bottom: Block;
}

const LARGEST_CHOICE = 9;

function diamondAt(top: Block, flow: Flow): Diamond | undefined {
  if (top.exit.kind !== 'branch') return undefined;
  const isSide = (block: Block): boolean => block.exit.kind === 'goto' && flow.predecessors(block).length === 1;
  const ends = top.exit.targets.map((target) => (isSide(target) ? target.exit.targets[0] : target));
  if (ends[0] !== ends[1] || flow.goesBack(top, ends[0])) return undefined;
  return { top, ways: top.exit.targets.map((target) => (isSide(target) ? target : top)), bottom: ends[0] };
}

/** `high` or `high + 1`, as `high + condition`, if the condition is a low byte's carry or borrow. */
function carried(condition: Expression, changed: Expression, unchanged: Expression): Expression | undefined {
  const [base, step] = splitOffset(operandOf(changed, '&', 0xff) ?? changed);
  const [plainBase, offset] = splitOffset(unchanged);
  if (base !== plainBase || Math.abs(step - offset) !== 1) return undefined;
  const sum = step > offset ? plus(unchanged, condition) : minus(unchanged, condition);
  return widen(sum) && (base || condition.kind === '>') ? lowByte(sum) : undefined;
}

function collapse({ top, ways, bottom }: Diamond, choose: (yes: Expression, no: Expression) => Expression): void {
  for (const { inputs } of bottom.phis) {
    const [yes, no] = ways.map((way) => inputs.get(way) as Expression);
    inputs.set(top, choose(yes, no));
  }
  top.exit = jumpTo(bottom);
}

function storesTo(statement: Action, address: number): boolean {
  return statement.kind === 'store' && constantIn(statement.operands[0]) === address;
}

/** BNE over INC, and the like. The high byte is then always written, if only with what it held. */
function carryIntoMemory(diamond: Diamond, isPlainMemory: (address: number) => boolean): boolean {
  const { top, ways, bottom } = diamond;
  const side = ways.find((way) => way !== top) as Block;
  const [read, write, ...rest] = side.statements;
  if (!ways.includes(top) || rest.length > 0 || read?.kind !== 'assign' || write?.kind !== 'store') return false;
  const address = constantIn(read.operands[0].operands[0]);
  if (address === undefined || !storesTo(write, address) || !isPlainMemory(address)) return false;
  if (![...top.statements, ...bottom.statements].some((each) => storesTo(each, address - 1))) return false;
  const [condition] = top.exit.operands;
  const value = carried(side === ways[0] ? condition : not(condition), write.operands[1], read.target);
  if (!value) return false;
  top.statements.push(read, { ...write, operands: [write.operands[0], value] });
  collapse(diamond, (yes, no) => select(condition, yes, no));
  return true;
}

function chooseValues(diamond: Diamond): boolean {
  const { top, ways, bottom } = diamond;
  if (ways.some((way) => way !== top && way.statements.length > 0)) return false;
  const [condition] = top.exit.operands;
  const choose = (yes: Expression, no: Expression): Expression =>
    carried(condition, yes, no) ?? carried(not(condition), no, yes) ?? select(condition, yes, no);
  const choices = bottom.phis
    .map(({ inputs }) => ways.map((way) => inputs.get(way) as Expression))
    .filter(([yes, no]) => yes !== no);
  const isPlain = ([yes, no]: Expression[]): boolean => {
    const isSmall = nodeCount(yes) + nodeCount(no) <= LARGEST_CHOICE && yes.kind !== '?:' && no.kind !== '?:';
    const isSign = (condition.kind === '!' ? not(condition) : condition).kind === 'overflows';
    return (
      isSign ||
      choose(yes, no).kind !== '?:' ||
      (choices.length === 1 && isSmall && (yes.kind === 'constant' || no.kind === 'constant'))
    );
  };
  if (!choices.every(isPlain)) return false;
  collapse(diamond, choose);
  return true;
}

/** Best done when dead flags have gone. Says whether anything changed. */
export function convertDiamonds(procedure: Procedure, isPlainMemory: (address: number) => boolean): boolean {
  const flow = new Flow(procedure);
  const changes = flow.blocks.map((block) => {
    const diamond = diamondAt(block, flow);
    return diamond !== undefined && (carryIntoMemory(diamond, isPlainMemory) || chooseValues(diamond));
  });
  rewriteAll(procedure, substitution(new Map()));
  return changes.includes(true);
}
