/**
 * Finds the USR calls of a BASIC in ROM. Every such BASIC must push a return address, the arguments and their count,
 * and then `JMP (FR0)`, so that instruction is looked for, wherever it lies.
 */

import type { UsrStart, UsrWatcher } from '../basic/interpreter/index.js';
import { STACK_PAGE } from '../cpu/bus.js';
import type { Cpu } from '../cpu/cpu.js';
import { readWord } from '../cpu/words.js';
import { FR0 } from '../firmware/locations.js';
import type { Machine, MachineObserver } from '../machine/machine.js';
import { watchMachine } from './machine-observers.js';
import type { RunObserver } from './runner.js';

/** Points at the line that is running, which begins with its number. */
const STMCUR = 0x8a;
const CARTRIDGE_END = 0xc000;
const JUMP_THROUGH_FR0 = [0x6c, FR0, 0x00];

interface BasicPlaces {
  readonly start: number;
  readonly dispatch: number;
}

export function isUsrDispatch(bytes: Uint8Array, at: number): boolean {
  return JUMP_THROUGH_FR0.every((byte, index) => bytes[at + index] === byte);
}

function stacked({ memory, s }: Cpu, depth: number): number {
  return memory[STACK_PAGE + ((s + depth) & 0xff)];
}

function usrStartAt(cpu: Cpu, address: number): UsrStart {
  const argument = (_: unknown, index: number): number =>
    (stacked(cpu, 2 + 2 * index) << 8) | stacked(cpu, 3 + 2 * index);
  const args = Array.from({ length: stacked(cpu, 1) }, argument);
  return { line: readWord(cpu.memory, readWord(cpu.memory, STMCUR)), address, args };
}

/** One call, from BASIC's jump until the 6502 is back in BASIC. */
class RomUsrCall implements MachineObserver {
  readonly #watcher: UsrWatcher;
  readonly #basic: BasicPlaces;
  readonly #stopWatching: () => void;
  #stage: 'before' | 'jumping' | 'inside' = 'before';
  #observer: MachineObserver | undefined;
  #returnAddress = 0;
  /** Where the stack stands once the return address is off it. */
  #stackAfter = 0;

  constructor(machine: Machine, watcher: UsrWatcher, basic: BasicPlaces) {
    this.#watcher = watcher;
    this.#basic = basic;
    this.#stopWatching = watchMachine(machine, this);
  }

  instruction(cpu: Cpu): void {
    this.#follow(cpu);
    this.#observer?.instruction(cpu);
  }

  interrupt(cpu: Cpu, kind: 'irq' | 'nmi'): void {
    this.#follow(cpu);
    this.#observer?.interrupt?.(cpu, kind);
  }

  read(address: number, value: number): void {
    this.#observer?.read(address, value);
  }

  write(address: number, value: number, previous: number): void {
    this.#observer?.write(address, value, previous);
  }

  /** For a call that will never return. */
  abandon(): void {
    if (this.#stage === 'inside') this.#watcher.abandon?.();
    this.#leave();
  }

  #follow(cpu: Cpu): void {
    if (this.#stage === 'before') this.#stage = 'jumping';
    else if (this.#stage === 'jumping') this.#begin(cpu);
    else if (cpu.pc === this.#returnAddress) {
      this.#leave();
      this.#watcher.end(readWord(cpu.memory, FR0));
    } else if (cpu.s >= this.#stackAfter && this.#isInBasic(cpu)) this.abandon();
  }

  #isInBasic({ pc, memory }: Cpu): boolean {
    return pc >= this.#basic.start && pc < CARTRIDGE_END && isUsrDispatch(memory, this.#basic.dispatch);
  }

  #begin(cpu: Cpu): void {
    const start = usrStartAt(cpu, cpu.pc);
    const depth = 2 + 2 * start.args.length;
    this.#returnAddress = (stacked(cpu, depth) | (stacked(cpu, depth + 1) << 8)) + 1;
    this.#stackAfter = cpu.s + depth + 1;
    this.#stage = 'inside';
    this.#observer = this.#watcher.begin(start);
  }

  #leave(): void {
    this.#stage = 'before';
    this.#observer = undefined;
    this.#stopWatching();
  }
}

export class RomUsrCalls {
  readonly #machine: Machine;
  readonly #rom: Uint8Array;
  #call: RomUsrCall | undefined;
  #watcher: UsrWatcher | undefined;
  #standIn: RunObserver['usrStandIn'];

  constructor(machine: Machine, basicRom: Uint8Array) {
    this.#machine = machine;
    this.#rom = basicRom;
  }

  /** The watcher's observer sees all that runs during a call: the operating system and interrupts too. */
  observe({ usr, usrStandIn }: RunObserver): void {
    if (!usr && !usrStandIn) return;
    this.#watcher = usr ?? this.#watcher;
    this.#standIn = usrStandIn ?? this.#standIn;
    const start = CARTRIDGE_END - this.#rom.length;
    for (let offset = 0; offset < this.#rom.length; offset++) {
      if (!isUsrDispatch(this.#rom, offset)) continue;
      const dispatch = start + offset;
      this.#machine.hook(dispatch, () => this.#dispatch({ start, dispatch }));
    }
  }

  /** Gives up on the call that is open, if one is. */
  abandon(): void {
    this.#call?.abandon();
    this.#call = undefined;
  }

  #dispatch(basic: BasicPlaces): 'run' | 'moved' {
    const { cpu, memory } = this.#machine;
    // An XL may have RAM there instead.
    if (!isUsrDispatch(memory, basic.dispatch)) return 'run';
    this.abandon();
    if (this.#standIn?.(usrStartAt(cpu, readWord(memory, FR0)))) return 'moved';
    if (this.#watcher) this.#call = new RomUsrCall(this.#machine, this.#watcher, basic);
    return 'run';
  }
}
