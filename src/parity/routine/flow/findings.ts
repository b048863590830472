/** What an exploration has found, over all the subroutines that it has entered. */

import type { Instruction } from '../../../cpu/disassemble.js';
import { indexRegisterOf } from '../fields.js';
import { type ByteSet, unionOf } from './byte-set.js';
import type { KnownState } from './known-state.js';

export class Findings {
  readonly instructions: Map<number, Instruction> = new Map();
  readonly computedTargets: Map<number, readonly number[]> = new Map();
  readonly resumesAt: Map<number, readonly number[]> = new Map();
  readonly callees: Set<number> = new Set();
  readonly systemEntries: Set<number> = new Set();
  readonly deadEnds: Map<number, string> = new Map();
  /** The values that the index register may have at each indexed instruction. */
  readonly indexes: Map<number, ByteSet> = new Map();
  /** Whether each branch is taken, or nothing if it may go either way. */
  readonly #ways = new Map<number, boolean | undefined>();

  get oneWayBranches(): Map<number, boolean> {
    return new Map([...this.#ways].filter((way): way is [number, boolean] => way[1] !== undefined));
  }

  add(instruction: Instruction, state: KnownState): void {
    const { address, opcode } = instruction;
    if (!this.instructions.has(address)) this.instructions.set(address, instruction);
    const register = indexRegisterOf(opcode);
    if (!register) return;
    const { values } = state[register];
    this.indexes.set(address, unionOf(this.indexes.get(address) ?? values, values));
  }

  addWay(branch: number, isTaken: boolean): void {
    this.#ways.set(branch, !this.#ways.has(branch) || this.#ways.get(branch) === isTaken ? isTaken : undefined);
  }

  /** Gives all that are known. */
  addTargets(jump: number, targets: readonly number[]): readonly number[] {
    const all = [...new Set([...(this.computedTargets.get(jump) ?? []), ...targets])].sort((a, b) => a - b);
    this.computedTargets.set(jump, all);
    return all;
  }
}
