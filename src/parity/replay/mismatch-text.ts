/** A call's mismatch as people read it: before, the 6502 and the port, by name. */

import { formatAddress, formatByte } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import type { CallKind } from '../recording/call.js';
import type { ByteDifference, CallMismatch, RegisterDifference } from '../recording/outcome.js';
import { formatSpan, spansOf } from '../spans.js';

export interface MismatchSubject {
  readonly address: number;
  /** USR unless given. */
  readonly kind?: CallKind;
  readonly name?: string;
}

const MOST_ROWS = 12;
const LONGEST_INPUTS = 100;

function valuesOf({ before, recorded, port }: ByteDifference | RegisterDifference): string[] {
  return [before, recorded, port].map((value) => (value === undefined ? '-' : formatByte(value)));
}

function headline({ address, kind = 'usr', name }: MismatchSubject, mismatch: CallMismatch): string {
  const { call, line, args, generated } = mismatch;
  const what = kind === 'usr' ? `USR(${[address, ...args].join(',')})` : `${name ?? kind} at ${formatAddress(address)}`;
  if (!generated) return `Call ${call}, ${what}${line >= 0 ? ` in line ${line}` : ''}, differs`;
  const inputs = generated.inputs.join(' ');
  const given = inputs.length > LONGEST_INPUTS ? 'the inputs below' : inputs;
  return `${what} differs${given && ` for ${given}`}, shrunk from case ${generated.number} (a change to call ${call})`;
}

function tableOf({ registers = [], differences, generated }: CallMismatch): string[] {
  const isNamed = registers.length > 0 || differences.some(({ name }) => name);
  const name = (text: string = ''): string[] => (isNamed ? [text] : []);
  const rows = [
    ...registers.map((each) => ['register', each.name, ...valuesOf(each)]),
    ...differences.map((each) => [
      formatAddress(each.address),
      ...name(each.name),
      ...valuesOf(each),
      ...(each.writtenAt ? [`last written at ${each.writtenAt}`] : []),
    ]),
  ];
  if (rows.length === 0) return [];
  const heading = ['address', ...name('name'), 'before', generated ? '6502' : 'recorded', 'port'];
  const rest = rows.length > MOST_ROWS ? [`and ${rows.length - MOST_ROWS} more bytes`] : [];
  return [...formatTable([heading, ...rows.slice(0, MOST_ROWS)]), ...rest];
}

export function formatCallMismatch(subject: MismatchSubject, mismatch: CallMismatch): string {
  const { fault, result, differences, generated, again } = mismatch;
  const scratch = spansOf(differences.filter(({ looksScratch }) => looksScratch).map(({ address }) => address));
  const inputs = generated?.inputs.join(' ') ?? '';
  const details = [
    fault,
    result && `${generated ? 'the 6502 gave' : 'the result was'} ${result.recorded}, and the port gave ${result.port}`,
    ...tableOf(mismatch),
    scratch.length > 0 && `${scratch.map(formatSpan).join(' ')} may be scratch: if so, declare that with scratch()`,
    generated?.isRepeatable === false && 'it did not happen again: the port may keep something between calls',
    again ? `again: ${again}` : inputs.length > LONGEST_INPUTS && inputs,
  ];
  const lines = details.flatMap((detail) => (detail ? [`  ${detail}`] : []));
  return [headline(subject, mismatch), ...lines].map(printable).join('\n');
}
