/** Makes one read or write of a word from those of its two bytes. */

import { lowByte, plus, shiftRight } from '../ir/arithmetic.js';
import { constantIn, type Expression, type Local, nodesIn, readOf, variable } from '../ir/expression.js';
import { Flow } from '../ir/flow.js';
import {
  type Action,
  assignment,
  type Block,
  orderedBlocks,
  type Procedure,
  rewriteAll,
  rootsOf,
  type Store,
} from '../ir/graph.js';
import { accessedPlace, type MemoryPlace, mayOverlap, placesReadBy } from '../ir/places.js';
import { WORD } from '../ir/ranges.js';
import { substitution, wordOf } from '../ir/rewrite.js';
import { areNeighbours } from '../ir/words.js';

export interface WordMemory {
  /** Whether it is known to be the low byte of a word. */
  isWord(address: number): boolean;
  /** With no address, for an access through a pointer. */
  isVolatile(address?: number): boolean;
}

function writesTo(statement: Action, place: MemoryPlace): boolean {
  return statement.kind === 'call' || (statement.kind === 'store' && mayOverlap(accessedPlace(statement), place));
}

function touches(statement: Action, place: MemoryPlace): boolean {
  return writesTo(statement, place) || placesReadBy(statement.operands).some((read) => mayOverlap(read, place));
}

function wordStore(low: Store, high: Store, memory: WordMemory): Store | undefined {
  const [[address, lowValue], [highAddress, highValue]] = [low.operands, high.operands];
  if (low.bytes + high.bytes !== 2 || plus(address, 1) !== highAddress) return undefined;
  const at = constantIn(address);
  if (memory.isVolatile(at ?? (address.range.most - address.range.least > 0xff ? undefined : address.range.least)))
    return undefined;
  const value = wordOf(lowValue, highValue);
  const from = areNeighbours(lowValue, highValue) ? constantIn((lowValue as Local).source?.operands[0]) : undefined;
  const isArithmetic = value.kind !== 'word' && value.kind !== 'constant' && value !== lowValue;
  const isCopy =
    value.kind === 'constant' ||
    [lowValue, highValue].every((byte) => byte.operands.length === 0) ||
    value === lowValue;
  const isWord = isArithmetic || (isCopy && [at, from].some((each) => each !== undefined && memory.isWord(each)));
  return isWord ? { kind: 'store', bytes: 2, operands: [address, value] } : undefined;
}

/** The earlier store moves down to the later. */
function joinStores({ statements }: Block, memory: WordMemory): void {
  for (let index = 0; index < statements.length; index++) {
    const first = statements[index];
    for (let later = index + 1; first.kind === 'store' && later < statements.length; later++) {
      const second = statements[later];
      const both = second.kind === 'store' && (wordStore(first, second, memory) ?? wordStore(second, first, memory));
      if (both) {
        statements[later] = both;
        statements.splice(index--, 1);
      }
      if (both || touches(second, accessedPlace(first))) break;
    }
  }
}

/** The later read moves up to the earlier. Gives the word. */
function joinReads({ statements }: Block, bytes: readonly Expression[]): Local | undefined {
  const sources = bytes.flatMap((byte) =>
    byte.kind === 'variable' && byte.source?.isVolatile === false ? [byte.source] : [],
  );
  const positions = bytes.map((byte) => statements.findIndex((each) => each.kind === 'assign' && each.target === byte));
  if (sources.length < 2 || positions.includes(-1)) return undefined;
  const [first, last] = [Math.min(...positions), Math.max(...positions)];
  const moved = accessedPlace(sources[positions.indexOf(last)]);
  if (statements.slice(first, last).some((each) => writesTo(each, moved))) return undefined;
  const word = Object.assign(variable('word', WORD), { source: readOf(sources[0].operands[0], 2) });
  statements.splice(first, 0, assignment(word, word.source));
  return word;
}

/** What is read again, with no write between that could have changed it, is taken from the first time. */
export function reuseReads(procedure: Procedure): void {
  const flow = new Flow(procedure);
  const knownAfter = new Map<Block, Local[]>();
  const replacements = new Map<Expression, Expression>();
  for (const block of flow.blocks) {
    const [only, ...others] = flow.predecessors(block);
    let known = (others.length === 0 && knownAfter.get(only)) || [];
    for (const statement of block.statements) {
      known = known.filter(({ source }) => source && !writesTo(statement, accessedPlace(source)));
      const read = statement.kind === 'assign' ? statement.target.source : undefined;
      if (statement.kind !== 'assign' || !read || read.isVolatile) continue;
      const earlier = known.find(
        ({ source }) => source?.operands[0] === read.operands[0] && source.bytes === read.bytes,
      );
      if (earlier) replacements.set(statement.target, earlier);
      else known.push(statement.target);
    }
    knownAfter.set(block, known);
  }
  rewriteAll(procedure, substitution(replacements));
}

export function joinWordAccesses(procedure: Procedure, memory: WordMemory): void {
  const blocks = orderedBlocks(procedure);
  const replacements = new Map<Expression, Expression>();
  for (const block of blocks) joinStores(block, memory);
  for (const { kind, operands } of nodesIn(blocks.flatMap(rootsOf))) {
    if (kind !== 'word' || !areNeighbours(operands[0], operands[1]) || operands.some((byte) => replacements.has(byte)))
      continue;
    const [word] = blocks.flatMap((block) => joinReads(block, operands) ?? []);
    if (word) replacements.set(operands[0], lowByte(word)).set(operands[1], shiftRight(word, 8));
  }
  rewriteAll(procedure, substitution(replacements));
}

/** The constant addresses that are read or written as words. */
export function wordsUsedBy(procedures: readonly Procedure[]): Set<number | undefined> {
  const statements = procedures.flatMap(orderedBlocks).flatMap((block) => block.statements);
  const places = statements.flatMap((each) =>
    each.kind === 'store' ? [accessedPlace(each)] : placesReadBy(each.operands),
  );
  return new Set(places.filter(({ bytes }) => bytes === 2).map(({ address }) => constantIn(address)));
}
