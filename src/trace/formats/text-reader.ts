/** Reads our text trace back, picking up the names of addresses as it meets them. */

import { decodeAny, operandAddress } from '../../cpu/disassemble.js';
import { InputError } from '../../input/errors.js';
import { checkVersion, quoted } from '../../input/text.js';
import {
  ARRIVALS,
  type Arrival,
  type Fields,
  isWholeInstruction,
  type RegisterName,
  type Sink,
  type Standard,
  type Step,
  TRACE_VERSION,
} from '../events.js';
import { SymbolTable, safeSymbolName } from '../symbol-table.js';
import type { LineReader } from './line-reader.js';
import { hexAt, parseFlags, parseHexBytes, parseHexWord, parseStep, REGISTERS_PATTERN } from './spelling.js';

export const TEXT_HEADER: RegExp =
  /^\s*tanktics trace (\d+)( imported)?(?: without ([axysp](?:,[axysp]){0,4}))?(?: (ntsc|pal))?\s*$/;

const PAIR = '[0-9A-F]{2}';
const WORD = '[0-9A-F]{4}';
const STEP = new RegExp(
  `^ *(\\d{1,15}) \\+(\\d{1,15}) +(?:(\\S+) +)?(${WORD}): (${PAIR}(?: ${PAIR}){0,2}) +[A-Z?]{3}(?: (\\S+))? +` +
    `(${REGISTERS_PATTERN}) P=([N.][V.][D.][I.][Z.][C.]|\\?{6})`,
);
const ACCESS = new RegExp(` +(?:read|(wrote)) \\$(${WORD})(?: ([^\\s=]+))?=(${PAIR})(?: was (${PAIR}))?`, 'y');
const CALL = new RegExp(
  `^ *(\\d{1,15}) +> (\\S+) #(\\d{1,15}) at \\$(${WORD}) by (${ARRIVALS.join('|')})(?: from line (\\d{1,15}))?(?::( .*))?$`,
);
const RETURN = /^ *(\d{1,15}) +< \S+ (unfinished after )?\d+ cycles(?::( .*))?$/;
const FIELD = / ([^\s=]+)=("(?:[^"\\\p{Cc}]|\\["\\])*"|[^\s"]+)/guy;
const END = /^end of trace: (\d+) instructions?$/;

function malformed(text: string): never {
  throw new InputError(`cannot read ${quoted(text.trim())}`);
}

function parseFields(text: string | undefined): Fields | undefined {
  if (text === undefined) return undefined;
  const matches = [...text.matchAll(FIELD)];
  const length = matches.reduce((sum, [whole]) => sum + whole.length, 0);
  if (length < text.length) malformed(text.slice(length));
  const parseValue = (value: string): string | number => {
    if (value.startsWith('"')) return JSON.parse(value);
    return /^(0|-?[1-9]\d{0,14})$/.test(value) ? Number(value) : value;
  };
  return Object.fromEntries(matches.map(([, name, value]) => [name, parseValue(value)]));
}

export class TextReader implements LineReader {
  readonly #symbols = new SymbolTable();
  readonly #sink: Sink;

  constructor(header: RegExpExecArray, sink: Sink) {
    checkVersion('trace', Number(header[1]), TRACE_VERSION);
    this.#sink = sink;
    const unknown = header[3]?.split(',') as RegisterName[] | undefined;
    const television = header[4] as Standard | undefined;
    sink({ type: 'header', imported: header[2] !== undefined, unknown, television, symbols: this.#symbols });
  }

  line(text: string): void {
    const step = STEP.exec(text);
    if (step) this.#sink(this.#step(step, text));
    else if (!text.startsWith(';')) this.#other(text.trimEnd());
  }

  #step([whole, cycle, cycles, name, pc, bytes, operand, registers, flags]: RegExpExecArray, text: string): Step {
    const step = parseStep(
      Number(cycle),
      Number(cycles),
      parseHexWord(pc),
      registers,
      flags.startsWith('?') ? 0 : parseFlags(flags),
      parseHexBytes(bytes),
    );
    if (!isWholeInstruction(step.bytes)) malformed(text);
    this.#symbols.learn(step.pc, name);
    if (operand !== undefined) this.#learnOperand(step, operand);
    for (let position = whole.length; position < text.length; position = ACCESS.lastIndex) {
      ACCESS.lastIndex = position;
      const access = ACCESS.exec(text);
      if (!access) return text.slice(position).trim() === '' ? step : malformed(text.slice(position));
      this.#addAccess(step, access);
    }
    return step;
  }

  #addAccess(step: Step, [whole, wrote, digits, name, value, previous]: RegExpExecArray): void {
    if ((wrote === undefined) !== (previous === undefined)) malformed(whole);
    const address = parseHexWord(digits);
    this.#symbols.learn(address, name);
    if (wrote) step.writes = [...(step.writes ?? []), [address, hexAt(value, 0), hexAt(previous, 0)]];
    else step.reads = [...(step.reads ?? []), [address, hexAt(value, 0)]];
  }

  #learnOperand({ bytes, pc }: Step, operand: string): void {
    const instruction = decodeAny(bytes, 0, pc);
    const address = instruction && operandAddress(instruction);
    if (address === undefined || this.#symbols.nameOf(address) !== undefined) return;
    this.#symbols.learn(address, /^\(?([^$(,)][^,)]*)/.exec(operand)?.[1]);
  }

  #other(text: string): void {
    const call = CALL.exec(text);
    const back = RETURN.exec(text);
    if (call) {
      const [, cycle, name, number, address, via, line, inputs] = call;
      this.#sink({
        type: 'call',
        cycle: Number(cycle),
        number: Number(number),
        name: safeSymbolName(name),
        address: parseHexWord(address),
        via: via as Arrival,
        line: line === undefined ? undefined : Number(line),
        inputs: parseFields(inputs),
      });
    } else if (back) {
      const [, cycle, unfinished, outputs] = back;
      this.#sink({
        type: 'return',
        cycle: Number(cycle),
        outputs: parseFields(outputs),
        unfinished: unfinished ? true : undefined,
      });
    } else this.#sink({ type: 'end', instructions: Number((END.exec(text) ?? malformed(text))[1]) });
  }
}
