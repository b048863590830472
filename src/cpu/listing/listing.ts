/** A whole program as source that dasm assembles back to the same bytes. */

import { formatAddress, formatByte, hexDigits } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import type { Instruction } from '../disassemble.js';
import { followFlow } from './flow.js';
import { nameProgram } from './local-labels.js';
import type { Names } from './names.js';
import { type CodeImage, type Extent, extentOf } from './program.js';
import { type ListingStatement, listingStatements, ZERO_PAGE_END } from './statements.js';

export interface Listing extends Extent {
  readonly codeBytes: number;
  readonly dataBytes: number;
  /** Every name that the source defines, in order of address. */
  readonly labels: readonly ListingLabel[];
  readonly statements: readonly ListingStatement[];
  readonly source: string;
}

export interface ListingLabel {
  readonly name: string;
  readonly address: number;
}

/** A stretch of a listing, with the directives around it. */
export interface Section {
  readonly program: Pick<CodeImage, 'address' | 'bytes' | 'jumps' | 'headers'>;
  readonly part: Extent;
  readonly code: ReadonlyMap<number, Instruction>;
  readonly opening?: readonly string[];
  readonly closing?: readonly string[];
}

const INDENT = ' '.repeat(8);
const STATEMENT_WIDTH = 27;
const NAME_WIDTH = 15;
const BYTES_WIDTH = 8;

export function listCode(program: CodeImage): Listing {
  const part = program.part ?? extentOf(program);
  const code = followFlow(program);
  const origin = `org ${formatAddress(part.address)}`;
  return composeListing(program.title, nameProgram(program, code), [origin], [{ program, part, code }]);
}

export function composeListing(
  title: readonly string[],
  names: Names,
  opening: readonly string[],
  sections: readonly Section[],
): Listing {
  const listed = sections.map(({ program, part, code }) => listingStatements(program, part, code, names));
  const equates = new Map(names.used);
  const placed = new Map<string, number>();
  const labelLines = ({ address: start, bytes }: ListingStatement): string[] =>
    bytes.flatMap((_, offset) => {
      const address = start + offset;
      const name = names.at(address);
      if (name === undefined) return [];
      // dasm sizes an operand before it has met a later label, so one in zero page has to be defined at the top.
      if (address < ZERO_PAGE_END) equates.set(name, address);
      if (address < ZERO_PAGE_END || placed.has(name)) return [`; ${labelLine(name, offset)}`];
      equates.delete(name);
      placed.set(name, address);
      return [labelLine(name, offset)];
    });
  const body = sections.flatMap(({ program, opening = [], closing = [] }, index) => [
    ...opening.map(directiveLine),
    ...listed[index].flatMap((statement) => {
      const header = program.headers?.get(statement.address);
      return [...(header ? ['', ...header.map(comment)] : []), ...labelLines(statement), statementLine(statement)];
    }),
    ...closing.map(directiveLine),
  ]);

  const defined = inOrder([...equates]);
  const lines = [
    ...title.map(comment),
    '',
    directiveLine('processor 6502'),
    '',
    ...(defined.length > 0 ? [...defined.map(equateLine), ''] : []),
    ...opening.map(directiveLine),
    ...body,
  ];
  const statements = listed.flat();
  const countOf = (wanted: ListingStatement['kind']): number =>
    statements.reduce((sum, { kind, bytes }) => sum + (kind === wanted ? bytes.length : 0), 0);
  const [codeBytes, dataBytes] = [countOf('code'), countOf('data')];
  return {
    address: sections[0].part.address,
    bytes: codeBytes + dataBytes,
    codeBytes,
    dataBytes,
    labels: inOrder([...placed, ...equates]),
    statements,
    source: `${lines.join('\n')}\n`,
  };
}

function directiveLine(text: string): string {
  return text === '' || text.startsWith(';') ? text : `${INDENT}${text}`;
}

function inOrder(labels: readonly (readonly [name: string, address: number])[]): ListingLabel[] {
  return labels.map(([name, address]) => ({ name, address })).sort((first, second) => first.address - second.address);
}

function comment(text: string): string {
  // Some versions of dasm see the start of a block comment even inside a line comment.
  return `; ${printable(text).replaceAll('/*', '/ *').replaceAll('*/', '* /')}`;
}

function labelLine(name: string, offset: number): string {
  return offset === 0 ? name : `${name} = * + ${offset}`;
}

function equateLine({ name, address }: ListingLabel): string {
  return `${name.padEnd(NAME_WIDTH)} = ${address < ZERO_PAGE_END ? formatByte(address) : formatAddress(address)}`;
}

function statementLine({ address, bytes, kind, text, comment = '' }: ListingStatement): string {
  const dump = kind === 'code' ? bytes.map((byte) => hexDigits(byte, 2)).join(' ') : '';
  const notes = `${hexDigits(address, 4)}  ${dump.padEnd(BYTES_WIDTH)}  ${comment}`.trimEnd();
  return `${INDENT}${text.padEnd(STATEMENT_WIDTH)} ; ${notes}`;
}
