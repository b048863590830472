/** The trace as people read it: a line for each instruction, indented between `>` for a call and `<` for its return. */

import { formatAddress } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import {
  type Call,
  type Fields,
  type Header,
  type Poke,
  type RegisterName,
  type Return,
  type Step,
  versionFor,
} from '../events.js';
import { SymbolTable, safeSymbolName } from '../symbol-table.js';
import {
  disassembly,
  type Formatter,
  flagSpellings,
  HEX,
  hexBytes,
  hexWord,
  masked,
  perInstruction,
  spellRegisters,
} from './spelling.js';

export const TEXT_FLAGS: readonly string[] = flagSpellings('.');

const CYCLE_WIDTH = 8;
/** ANTIC may hold an instruction up for more than a scan line. */
const HELD_LENGTH_WIDTH = 3;
const PLACE_WIDTH = 22;
const BYTES_WIDTH = 8;
const INSTRUCTION_WIDTH = 20;
const DEEPEST_INDENT = 12;

function spellValue(value: string | number): string {
  const text = printable(String(value));
  return /^[^\s"]+$/.test(text) ? text : JSON.stringify(text);
}

export function spellFields(fields: Fields = {}): string {
  return Object.entries(fields)
    .map(([name, value]) => `${safeSymbolName(name)}=${spellValue(value)}`)
    .join(' ');
}

function indent(depth: number): string {
  return '  '.repeat(Math.min(depth, DEEPEST_INDENT));
}

function marginLine(cycle: number, depth: number, text: string, fields: Fields | undefined): string {
  const values = spellFields(fields);
  return `${String(cycle).padStart(CYCLE_WIDTH)}    ${indent(depth)}${text}${values && `: ${values}`}`;
}

function headerLine(header: Header): string {
  const { imported, unknown, television } = header;
  const words = [imported && 'imported', unknown && `without ${unknown.join(',')}`, television];
  return ['tanktics trace', versionFor(header), ...words.filter(Boolean)].join(' ');
}

/** Spells single events, for a caller that knows how deep each lies. */
export class TextLines {
  readonly #symbols: SymbolTable;
  readonly #unknown: readonly RegisterName[] | undefined;
  readonly #lengthWidth: number;
  readonly #instruction = perInstruction((step, depth) => {
    const place = `${indent(depth)}${this.#symbols.nameOf(step.pc) ?? ''}`.padEnd(PLACE_WIDTH);
    const source = disassembly(step, (address) => this.#symbols.nameOf(address)).padEnd(INSTRUCTION_WIDTH);
    // Joining gives a flat string, which is quicker to copy many times.
    return [place, `${hexWord(step.pc)}:`, hexBytes(step.bytes).padEnd(BYTES_WIDTH + 1), source, ''].join(' ');
  });

  constructor(symbols: SymbolTable, unknown?: readonly RegisterName[], isWholeMachine: boolean = false) {
    this.#lengthWidth = isWholeMachine ? HELD_LENGTH_WIDTH : 1;
    this.#unknown = unknown;
    this.#symbols = symbols;
  }

  step(step: Step, depth: number): string {
    const cycle = String(step.cycle).padStart(CYCLE_WIDTH);
    const registers = masked(`${spellRegisters(step)} P=${TEXT_FLAGS[step.p]}`, this.#unknown);
    let line = `${cycle} +${String(step.cycles).padEnd(this.#lengthWidth)} ${this.#instruction(step, depth)}${registers}`;
    if (step.reads) for (const [address, value] of step.reads) line += `  read ${this.#place(address)}=${HEX[value]}`;
    if (step.writes) {
      for (const [address, value, previous] of step.writes) {
        line += `  wrote ${this.#place(address)}=${HEX[value]} was ${HEX[previous]}`;
      }
    }
    return line;
  }

  call({ cycle, number, name, address, via, line, inputs }: Call, depth: number): string {
    const origin = line === undefined ? '' : ` from line ${line}`;
    return marginLine(cycle, depth, `> ${name} #${number} at ${formatAddress(address)} by ${via}${origin}`, inputs);
  }

  return({ cycle, outputs, unfinished }: Return, call: Call, depth: number): string {
    const text = `< ${call.name} ${unfinished ? 'unfinished after ' : ''}${cycle - call.cycle} cycles`;
    return marginLine(cycle, depth, text, outputs);
  }

  poke({ address, bytes, previous }: Poke): string {
    return `; outside the 6502: wrote ${this.#place(address)}=${hexBytes(bytes)} was ${hexBytes(previous)}`;
  }

  #place(address: number): string {
    const name = this.#symbols.nameOf(address);
    return name === undefined ? `$${hexWord(address)}` : `$${hexWord(address)} ${name}`;
  }
}

/** Pokes include the whole program being loaded, so they are shown only when asked for. */
export function textFormatter(showsPokes: boolean = false): Formatter {
  let lines = new TextLines(new SymbolTable());
  const open: Call[] = [];
  return (event) => {
    switch (event.type) {
      case 'header':
        lines = new TextLines(event.symbols, event.unknown, event.television !== undefined);
        return `${headerLine(event)}\n`;
      case 'step':
        return `${lines.step(event, open.length)}\n`;
      case 'call':
        return `${lines.call(event, open.push(event) - 1)}\n`;
      case 'return': {
        const call = open.pop();
        return call ? `${lines.return(event, call, open.length)}\n` : '';
      }
      case 'poke':
        return showsPokes ? `${lines.poke(event)}\n` : '';
      case 'end':
        return `end of trace: ${event.instructions} instruction${event.instructions === 1 ? '' : 's'}\n`;
    }
  };
}
