/**
 * Follows every path from an entry, a subroutine at a time, carrying what is known of the registers and flags. So a
 * branch that cannot go one way is not followed that way, and the data behind it is not taken for code.
 */

import type { Instruction } from '../../../cpu/disassemble.js';
import { addressAfter, type CodeView, instructionIn, isInSystem, whyNotCode, whyStuck } from './code-view.js';
import { Findings } from './findings.js';
import { tryResuming } from './inline-data.js';
import { targetsOfBytes, targetsOfJump } from './jump-targets.js';
import { ENTRY_STATE, type KnownState, UNKNOWN_BYTE } from './known-state.js';
import { afterPulls, stateAfter, stateAfterBranch } from './known-step.js';
import { SubroutineWalk } from './subroutine-walk.js';

export class Explorer {
  readonly findings: Findings = new Findings();
  readonly #view: CodeView;
  readonly #walks = new Map<number, SubroutineWalk>();
  readonly #resumes = new Map<number, readonly number[]>();

  constructor(view: CodeView) {
    this.#view = view;
  }

  /** `pulled` is unknown for an entry that finds more on the stack than a return address. */
  explore(entry: number, pulled: number | undefined): SubroutineWalk {
    const walk = new SubroutineWalk();
    this.#walks.set(entry, walk);
    this.#goTo(walk, entry, entry, { ...ENTRY_STATE, pulled });
    for (const [address, state] of walk.pending()) {
      const instructions = this.#view.ran.get(address) ?? [instructionIn(this.#view.memory, address)];
      for (const instruction of instructions) {
        if (instruction && instruction.opcode.mnemonic !== 'BRK') this.#follow(walk, instruction, state);
        else this.findings.deadEnds.set(address, whyStuck(this.#view, address));
      }
    }
    return walk;
  }

  #follow(walk: SubroutineWalk, instruction: Instruction, state: KnownState): void {
    const { address, opcode } = instruction;
    this.findings.add(instruction, state);
    if (opcode.mode === 'relative') this.#branch(walk, instruction, state);
    else if (opcode.mnemonic === 'JSR') this.#call(walk, instruction, state);
    else if (opcode.mnemonic === 'RTS' || opcode.mnemonic === 'RTI') this.#return(walk, instruction, state);
    else if (opcode.mnemonic === 'JMP') {
      for (const target of this.#targetsOf(instruction, state)) this.#goTo(walk, address, target, state);
      // A target that is not known may be anything, such as a routine that returns.
      if (this.findings.computedTargets.has(address)) walk.leave(ENTRY_STATE, state);
    } else {
      walk.movesReturn ||= opcode.mnemonic === 'TSX';
      walk.reach(address, addressAfter(instruction), stateAfter(instruction, state, this.#isModified(instruction)));
    }
  }

  #isModified({ address, opcode }: Instruction): boolean {
    return (
      (opcode.length > 1 && this.#view.changes(address + 1)) || (opcode.length > 2 && this.#view.changes(address + 2))
    );
  }

  #targetsOf(instruction: Instruction, state: KnownState): readonly number[] {
    const { address, opcode, operand } = instruction;
    if (opcode.mode !== 'indirect' && !this.#isModified(instruction)) return [operand];
    const seen = this.#view.jumps.get(address) ?? [];
    return this.findings.addTargets(address, [...seen, ...targetsOfJump(this.#view, instruction, state)]);
  }

  #goTo(walk: SubroutineWalk, from: number, address: number, state: KnownState): void {
    if (isInSystem(this.#view, address)) {
      this.findings.systemEntries.add(address);
      walk.leave(ENTRY_STATE, state);
      // The system's own RTS takes an address that was pushed for it.
      if (state.pushed.length >= 2) this.#return(walk, { address: from }, { ...ENTRY_STATE, pushed: state.pushed });
      return;
    }
    const reason = whyNotCode(this.#view, address);
    if (reason) this.findings.deadEnds.set(address, reason);
    else walk.reach(from, address, state);
  }

  #branch(walk: SubroutineWalk, instruction: Instruction, state: KnownState): void {
    for (const isTaken of [true, false]) {
      const next = stateAfterBranch(instruction, state, isTaken);
      if (!next) continue;
      this.findings.addWay(instruction.address, isTaken);
      const targets = isTaken ? this.#targetsOf(instruction, state) : [addressAfter(instruction)];
      for (const target of targets) this.#goTo(walk, instruction.address, target, next);
    }
  }

  #return(walk: SubroutineWalk, { address }: Pick<Instruction, 'address'>, state: KnownState): void {
    const [high = UNKNOWN_BYTE, low = UNKNOWN_BYTE] = state.pushed.length >= 2 ? state.pushed.slice(-2) : [];
    const isRts = this.findings.instructions.get(address)?.opcode.mnemonic === 'RTS';
    const isJump = state.pushed.length >= 2 && state.pulled === 0;
    const seen = isRts ? (this.#view.jumps.get(address) ?? []) : [];
    const targets = [...seen, ...targetsOfBytes(this.#view, address, low, high, 1)];
    if (isRts && (isJump || targets.length > 0)) this.findings.addTargets(address, targets);
    for (const target of targets) this.#goTo(walk, address, target, afterPulls(state, 2));
    walk.leave(isJump || !isRts ? ENTRY_STATE : state, isJump ? afterPulls(state, 2) : state);
  }

  #call(walk: SubroutineWalk, instruction: Instruction, state: KnownState): void {
    const { address } = instruction;
    const callees = this.#targetsOf(instruction, state).map((target) => this.#walkOf(target));
    const only = callees.length === 1 && !this.findings.computedTargets.has(address) ? callees[0] : undefined;
    const known = only?.isDone ? only : undefined;
    if (callees.some((callee) => callee?.dropsReturn)) walk.leave(ENTRY_STATE, state);
    const resumes = this.#resumesOf(instruction, known);
    const pushed = known?.movesReturn ? state.pushed.map(() => UNKNOWN_BYTE) : state.pushed;
    const exit = (known?.movesReturn || known?.dropsReturn ? undefined : known?.exit) ?? ENTRY_STATE;
    const after = { ...exit, pushed, pulled: state.pulled, stored: [] };
    for (const resume of resumes) this.#goTo(walk, address, resume, after);
    if (resumes.length !== 1 || resumes[0] !== addressAfter(instruction)) this.findings.resumesAt.set(address, resumes);
  }

  #resumesOf(instruction: Instruction, callee: SubroutineWalk | undefined): readonly number[] {
    const { address } = instruction;
    const seen = this.#view.resumes.get(address);
    if (seen) return [...seen];
    if (callee && !callee.exit) return [];
    if (!callee?.movesReturn) return [addressAfter(instruction)];
    const tried = this.#resumes.get(address) ?? [tryResuming(this.#view, address) ?? addressAfter(instruction)];
    this.#resumes.set(address, tried);
    return tried;
  }

  #walkOf(entry: number): SubroutineWalk | undefined {
    if (isInSystem(this.#view, entry)) {
      this.findings.systemEntries.add(entry);
      return undefined;
    }
    this.findings.callees.add(entry);
    const walk = this.#walks.get(entry) ?? this.explore(entry, 0);
    return this.findings.deadEnds.has(entry) ? undefined : walk;
  }
}
