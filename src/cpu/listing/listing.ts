/** A whole program as source that dasm assembles back to the same bytes. */

import { formatAddress, formatByte, hexDigits } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import { followFlow } from './flow.js';
import { nameProgram } from './local-labels.js';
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

const INDENT = ' '.repeat(8);
const STATEMENT_WIDTH = 27;
const NAME_WIDTH = 15;
const BYTES_WIDTH = 8;

export function listCode(program: CodeImage): Listing {
  const part = program.part ?? extentOf(program);
  const code = followFlow(program);
  const names = nameProgram(program, code);
  const statements = listingStatements(program, part, code, names);

  const equates = new Map(names.used);
  const placed: ListingLabel[] = [];
  const body = statements.flatMap((statement) => {
    const labelLines = statement.bytes.flatMap((_, offset) => {
      const address = statement.address + offset;
      const name = names.at(address);
      if (name === undefined) return [];
      // dasm sizes an operand before it has met a later label, so one in zero page has to be defined at the top.
      if (address < ZERO_PAGE_END) {
        equates.set(name, address);
        return [`; ${labelLine(name, offset)}`];
      }
      equates.delete(name);
      placed.push({ name, address });
      return [labelLine(name, offset)];
    });
    const header = program.headers?.get(statement.address);
    return [...(header ? ['', ...header.map(comment)] : []), ...labelLines, statementLine(statement)];
  });

  const defined = inOrder([...equates].map(([name, address]) => ({ name, address })));
  const lines = [
    ...program.title.map(comment),
    '',
    `${INDENT}processor 6502`,
    '',
    ...(defined.length > 0 ? [...defined.map(equateLine), ''] : []),
    `${INDENT}org ${formatAddress(part.address)}`,
    ...body,
  ];
  const codeBytes = statements.reduce((sum, { kind, bytes }) => sum + (kind === 'code' ? bytes.length : 0), 0);
  return {
    address: part.address,
    bytes: part.bytes,
    codeBytes,
    dataBytes: part.bytes - codeBytes,
    labels: inOrder([...placed, ...defined]),
    statements,
    source: `${lines.join('\n')}\n`,
  };
}

function inOrder(labels: ListingLabel[]): ListingLabel[] {
  return labels.sort((first, second) => first.address - second.address);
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
