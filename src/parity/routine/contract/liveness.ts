/**
 * Which registers and flags a caller may go on to use. It follows the code after the JSR, and that of each caller
 * above it on the stack, until all have been read or overwritten. Wherever the way is not known, all are live.
 */

import type { Instruction } from '../../../cpu/disassemble.js';
import { OS_NAMES } from '../../../firmware/os-names.js';
import type { CallState } from '../../recording/call.js';
import { ALL_FIELDS, FIELD_USES, MODES, READ_BY_SYSTEM } from '../fields.js';
import { addressAfter, instructionIn, isInSystem } from '../flow/code-view.js';
import { isReturnAddress, returnAddressAt } from './callers.js';

/** What the code from some address up to its RTS does with the values that it finds. */
interface Stretch {
  reads: number;
  /** Those still in place at each RTS, by the number of bytes that have been pulled before it. */
  readonly survivors: Map<number, number>;
  readonly code: Instruction[];
}

interface Path {
  readonly address: number;
  readonly pulled: number;
  /** Those that still hold what they held at the start. */
  readonly fields: number;
}

/** These restore the registers that the system saved, or start afresh. */
const ENDINGS = OS_NAMES.filter(({ name }) => ['XITVBV', 'SYSVBV', 'WARMSV', 'COLDSV'].includes(name));
const STACK_MOVES: Readonly<Record<string, number>> = { PHA: -1, PHP: -1, PLA: 1, PLP: 1 };
const DEEPEST = 16;
const UNKNOWN: Stretch = { reads: ALL_FIELDS, survivors: new Map(), code: [] };

export function isEnding(address: number): boolean {
  return ENDINGS.some((ending) => ending.address === address);
}

export class Liveness {
  readonly #usrReturns: ReadonlySet<number>;
  readonly #stretches = new Map<number, Stretch>();

  constructor(usrReturns: ReadonlySet<number>) {
    this.#usrReturns = usrReturns;
  }

  /** A mask of fields. */
  after(call: CallState): number {
    return MODES | this.#from(call, call.exit.pc, call.exit.s, ALL_FIELDS & ~MODES);
  }

  #from(call: CallState, address: number, s: number, fields: number): number {
    if (fields === 0 || this.#usrReturns.has(address)) return 0;
    if (isInSystem(call, address) && !isEnding(address)) return fields;
    const { reads, survivors } = this.#stretchAt(call, address);
    let live = reads & fields;
    for (const [pulled, surviving] of survivors) {
      const caller = returnAddressAt(call.memory, s + pulled);
      const isKnown =
        pulled >= 0 && s + pulled < 0xfe && (isReturnAddress(call.memory, caller) || this.#usrReturns.has(caller));
      const left = fields & surviving & ~live;
      live |= isKnown ? this.#from(call, caller, s + pulled + 2, left) : left;
    }
    return live;
  }

  #stretchAt(call: CallState, start: number): Stretch {
    if (isInSystem(call, start)) {
      return {
        reads: isEnding(start) ? 0 : READ_BY_SYSTEM,
        survivors: new Map(isEnding(start) ? [] : [[0, ALL_FIELDS]]),
        code: [],
      };
    }
    const known = this.#stretches.get(start);
    if (known?.code.every(({ address, opcode }) => call.memory.at(address) === opcode.code)) return known;
    // This stands in while the walk is under way, in case the code calls itself.
    this.#stretches.set(start, UNKNOWN);
    const stretch = this.#walk(call, start);
    this.#stretches.set(start, stretch);
    return stretch;
  }

  #walk(call: CallState, start: number): Stretch {
    const stretch: Stretch = { reads: 0, survivors: new Map(), code: [] };
    const tried = new Map<string, number>();
    const paths: Path[] = [{ address: start, pulled: 0, fields: ALL_FIELDS & ~MODES }];
    for (const { address, pulled, fields: arriving } of paths) {
      const key = `${address} ${pulled}`;
      const fields = arriving & ~stretch.reads & ~(tried.get(key) ?? 0);
      if (fields === 0) continue;
      tried.set(key, fields | (tried.get(key) ?? 0));
      paths.push(...this.#step(call, stretch, { address, pulled, fields }));
    }
    return stretch;
  }

  #step(call: CallState, stretch: Stretch, { address, pulled, fields }: Path): Path[] {
    const instruction = instructionIn(call.memory, address);
    if (!instruction || isOpaque(instruction) || Math.abs(pulled) > DEEPEST) {
      stretch.reads |= fields;
      return [];
    }
    const { opcode, operand } = instruction;
    const { reads, writes } = FIELD_USES[opcode.code];
    stretch.code.push(instruction);
    stretch.reads |= fields & reads;
    if (opcode.mnemonic === 'RTI') stretch.reads |= fields & ~writes;
    const next = {
      address: addressAfter(instruction),
      pulled: pulled + (STACK_MOVES[opcode.mnemonic] ?? 0),
      fields: fields & ~writes,
    };
    const leavesForSystem = opcode.mnemonic === 'JMP' && isInSystem(call, operand);
    if (opcode.mnemonic === 'JSR' || leavesForSystem) {
      const callee = this.#stretchAt(call, operand);
      stretch.reads |= fields & callee.reads;
      for (const [moved, surviving] of callee.survivors) if (moved !== 0) stretch.reads |= fields & surviving;
      next.fields &= callee.survivors.get(0) ?? 0;
    }
    // A callee that takes its return address off the stack may come back anywhere.
    if (opcode.mnemonic === 'PHA' && pulled > 1) stretch.reads |= fields;
    if (opcode.mnemonic === 'RTS' || leavesForSystem) {
      stretch.survivors.set(pulled, next.fields | (stretch.survivors.get(pulled) ?? 0));
      return [];
    }
    if (opcode.mnemonic === 'RTI') return [];
    if (opcode.mnemonic === 'JMP') return [{ ...next, address: operand }];
    return opcode.mode === 'relative' ? [next, { ...next, address: operand }] : [next];
  }
}

function isOpaque({ opcode: { mnemonic, mode } }: Instruction): boolean {
  return mode === 'indirect' || mnemonic === 'BRK' || mnemonic === 'TXS' || mnemonic === 'TSX';
}
