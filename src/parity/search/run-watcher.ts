/**
 * Watches the 6502 through a generated case: logs its accesses, gives the search its feedback, and stops it where it
 * leaves the routine's code or does something that sets the case aside.
 */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import type { Cpu, Observer } from '../../cpu/cpu.js';
import { STATE_READ, STATE_WRITTEN } from '../audit/register-use.js';
import { isHardware } from '../recording/address-space.js';
import { followsJsr } from '../recording/transfer.js';
import type { SideLog } from '../replay/access-log.js';
import type { Referee } from '../replay/referee.js';
import type { RoutineCode } from '../routine/recorded-routine.js';
import {
  type CodeMap,
  IS_ARITHMETIC,
  IS_BRANCH,
  IS_CALL,
  IS_COMPARISON,
  IS_COMPUTED_JUMP,
  IS_INDEXED,
  IS_INDIRECT,
  IS_MODIFIED,
  IS_RETURN,
} from './code-map.js';
import type { Feedback } from './feedback.js';
import { SET_ASIDE, type SetAsideReason } from './set-aside.js';

/** An observer cannot stop the 6502, but this opcode does. It is planted like a debugger's breakpoint. */
const JAM = 0x02;
const NOWHERE = -1;
/** The stack pointer rises by more than this only when a push takes it below zero. */
const WRAP = 0xf0;
const IS_ROAMING = IS_INDEXED | IS_INDIRECT | IS_MODIFIED;

export class RunWatcher implements Observer {
  /** While it is set, whatever the 6502 reaches is permitted from then on. */
  isLearning = false;
  /** Hears of all that the routine's own instructions do. */
  listener: Observer | undefined;
  setAside: SetAsideReason | undefined;
  /** As bits, by field. */
  fieldsRead = 0;
  fieldsWritten = 0;
  readonly hardwareWrites: number[] = [];
  /** By address: the instruction that last wrote it, and the one that read it by a pointer or an index, or 0. */
  readonly writers: Uint16Array = new Uint16Array(MEMORY_SIZE);
  readonly readers: Uint16Array = new Uint16Array(MEMORY_SIZE);
  readonly #code: RoutineCode;
  readonly #map: CodeMap;
  readonly #feedback: Feedback;
  readonly #referee: Referee;
  readonly #side: SideLog;
  readonly #memory: Uint8Array;
  #returnLevel = 0;
  /** Where a JSR comes back to that was made while the routine's own return address was off the stack. */
  #resumesAt = NOWHERE;
  #hasChanges = false;
  #pc = 0;
  #lastS = 0xff;
  /** Of the instruction in hand, until it has been retired. */
  #traits = 0;
  #pointerReads = 0;
  #left = 0;
  #right = 0;
  #plantedAt = NOWHERE;
  #plantedOver = 0;
  #hasReturned = false;

  constructor(code: RoutineCode, map: CodeMap, feedback: Feedback, referee: Referee) {
    this.#code = code;
    this.#map = map;
    this.#feedback = feedback;
    this.#referee = referee;
    this.#side = referee.log.emulated;
    this.#memory = referee.stage.memory;
  }

  /** The routine has returned when an RTS or RTI leaves the stack pointer at `returnLevel` or above. */
  begin(returnLevel: number): void {
    this.#returnLevel = returnLevel;
    this.#hasChanges = this.#referee.stage.setting.changes.size > 0;
    this.#traits = this.fieldsRead = this.fieldsWritten = 0;
    if (this.hardwareWrites.length > 0) this.hardwareWrites.length = 0;
    this.#hasReturned = false;
    this.#resumesAt = NOWHERE;
    this.#lastS = 0xff;
    this.setAside = undefined;
    this.#feedback.begin();
  }

  /** To be called whenever the 6502 has stopped. Says whether the routine has returned. */
  settle(cpu: Cpu): boolean {
    if (this.#plantedAt !== NOWHERE) this.#memory[this.#plantedAt] = this.#plantedOver;
    this.#plantedAt = NOWHERE;
    if (this.#traits !== 0) this.#retire(cpu);
    return this.#hasReturned;
  }

  /** Stops the 6502 before its next instruction. */
  abandon(): void {
    this.setAside ??= SET_ASIDE.noReturn;
  }

  /** Whether a return that leaves these is the routine's own. */
  isBack(s: number, pc: number): boolean {
    return s >= this.#returnLevel && pc !== this.#resumesAt;
  }

  get cameByJsr(): boolean {
    return (this.#map.traits[this.#pc] & IS_CALL) !== 0;
  }

  instruction(cpu: Cpu): void {
    if (this.#traits !== 0) this.#retire(cpu);
    const { pc } = cpu;
    const traits = this.#map.traits[pc];
    if (traits === 0 || this.#hasReturned || this.setAside !== undefined) {
      this.#plantedAt = pc;
      this.#plantedOver = this.#memory[pc];
      this.#memory[pc] = JAM;
      return;
    }
    const opcode = this.#memory[pc];
    this.#pc = pc;
    this.#traits = traits;
    this.#pointerReads = (traits & IS_INDIRECT) === 0 ? 0 : 2;
    this.fieldsRead |= STATE_READ[opcode] & ~this.fieldsWritten;
    this.fieldsWritten |= STATE_WRITTEN[opcode];
    if ((traits & IS_COMPARISON) !== 0) {
      this.#left = comparedRegister(cpu, opcode);
      this.#right = this.#memory[pc + 1];
    }
    if ((traits & IS_MODIFIED) !== 0) this.#readOperand(pc);
    if (this.#hasChanges)
      for (const address of this.#referee.stage.setting.changes.keys()) this.#side.expectRead(address);
    this.listener?.instruction(cpu);
  }

  read(address: number, value: number): void {
    this.#right = value;
    this.listener?.read(address, value);
    if (isHardware(address)) {
      this.#touchHardware(address);
      return;
    }
    const isRoaming = (this.#traits & IS_ROAMING) !== 0 && this.#pointerReads-- <= 0;
    this.#side.noteRead(address);
    if (this.#side.timesRead[address]++ === 0) this.readers[address] = isRoaming ? this.#pc : 0;
    if (isRoaming) this.#roam(address, false);
  }

  write(address: number, value: number, previous: number): void {
    this.listener?.write(address, value, previous);
    this.#side.noteWrite(address, value);
    this.writers[address] = this.#pc;
    if (isHardware(address)) {
      this.#touchHardware(address);
      this.hardwareWrites.push((address << 8) | value);
    } else if ((this.#traits & IS_ROAMING) !== 0) this.#roam(address, true);
  }

  #retire({ pc, s, p }: Cpu): void {
    const traits = this.#traits;
    const site = this.#map.sites[this.#pc];
    this.#traits = 0;
    this.#feedback.noteEdge(site, (traits & IS_BRANCH) !== 0 && isTaken(this.#memory[this.#pc], p));
    if (s - this.#lastS > WRAP && !this.isLearning) this.setAside ??= SET_ASIDE.overflow;
    this.#lastS = s;
    if ((traits & IS_ARITHMETIC) !== 0) this.#feedback.noteFlags(site, p);
    if ((traits & IS_COMPARISON) !== 0) this.#feedback.noteDistance(site, Math.abs(this.#left - this.#right));
    if ((traits & IS_CALL) !== 0 && s + 2 >= this.#returnLevel) this.#resumesAt = this.#pc + 3;
    if ((traits & IS_RETURN) !== 0 && this.isBack(s, pc)) this.#hasReturned = true;
    else if ((traits & IS_COMPUTED_JUMP) !== 0 && !this.isLearning && !this.#mayGoTo(pc, s, traits)) {
      this.setAside ??= SET_ASIDE.leftCode;
    }
  }

  #mayGoTo(pc: number, s: number, traits: number): boolean {
    const targets = this.#code.computedTargets.get(this.#pc);
    if (targets?.includes(pc)) return true;
    if ((traits & IS_BRANCH) !== 0) return pc === this.#pc + 2;
    // A jump through a changed table may land just after a JSR by luck, and is still no return.
    const isDispatch = targets !== undefined && (this.#map.traits[this.writers[STACK_PAGE + s]] & IS_CALL) === 0;
    return (traits & IS_RETURN) !== 0 && !isDispatch && followsJsr(this.#memory, pc);
  }

  /** An operand that the code modifies is an input like any other byte. */
  #readOperand(pc: number): void {
    const { length } = this.#map.instructions[this.#map.sites[pc]].opcode;
    for (let address = pc + 1; address < pc + length; address++) {
      if (!this.#code.modified.has(address)) continue;
      this.#side.noteRead(address);
      this.readers[address] = 0;
    }
  }

  #touchHardware(address: number): void {
    if (this.isLearning) this.#map.permit(address);
    else if (!this.#map.isPermitted(address)) this.setAside ??= SET_ASIDE.hardware;
  }

  #roam(address: number, isWrite: boolean): void {
    if (this.isLearning) this.#map.permit(address);
    const reached = this.#map.trespass(this.#pc, address, isWrite);
    if (reached) this.setAside ??= SET_ASIDE[reached];
  }
}

/** CPY is $C0, $C4 or $CC, and CPX $20 more. The other comparisons have bit 0 set. */
export function comparedRegister({ a, x, y }: Cpu, opcode: number): number {
  if ((opcode & 0x01) !== 0) return a;
  return (opcode & 0x20) === 0 ? y : x;
}

const BRANCH_FLAG_BITS = [7, 6, 0, 1];

/** A branch is %ffv10000: it is taken when flag `ff` has the value `v`. Its target may be the next instruction. */
function isTaken(opcode: number, p: number): boolean {
  return ((p >> BRANCH_FLAG_BITS[opcode >> 6]) & 1) === ((opcode >> 5) & 1);
}
