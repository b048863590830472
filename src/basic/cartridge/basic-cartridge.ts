/**
 * The built-in BASIC in its slot. While the 6502 stands at the cartridge's trap, the interpreter takes a step and the
 * machine idles for as long as that takes, so interrupts, the picture and the sound all go on around it.
 */

import { readWord } from '../../cpu/words.js';
import { BASIC_SYMBOLS } from '../../firmware/rom/basic.generated.js';
import type { Hook, Machine } from '../../machine/machine.js';
import type { Probe } from '../../machine/probe.js';
import { RANDOM } from '../../machine/registers.js';
import { Cio } from '../interpreter/cio.js';
import { type BasicSnapshot, Interpreter } from '../interpreter/index.js';
import { Journal, SUSPENSION } from '../interpreter/journal.js';
import { LOMEM } from '../interpreter/pointers.js';
import type { Program } from '../tokens.js';
import { type BuiltInDevices, type CallsState, CartridgeCalls } from './calls.js';

export interface CartridgeState {
  readonly interpreter: BasicSnapshot;
  readonly calls: CallsState;
  readonly hasStarted: boolean;
  readonly offersPrompt: boolean;
}

/** The interpreter counts machine time, of which the text screen and the vertical blank leave the 6502 this much. */
const SHARE_OF_6502 = 0.62;
const STANDSTILL_CYCLES = 100_000;
/** A statement takes its time only when it is done, so each read of RANDOM within one looks this much further ahead. */
const CYCLES_PER_DRAW = 251;
const WARMST = 8;
const DOSVEC = 10;
/** Non-zero while a program is half loaded, or if it has asked to be wiped out by RESET. */
const LOADFLG = 202;
const BLKBDV = 0xe471;

export class BasicCartridge {
  readonly interpreter: Interpreter;
  /** Without it BASIC stands still when its program is over, and leaves the last screen as it is. */
  offersPrompt: boolean;
  /** Told of each address that the program PEEKs, beforehand. */
  onLook: ((address: number) => void) | undefined;
  /** Running counts, of the steps that could touch the machine and of the 6502's cycles that it has stood still for. */
  outwardSteps = 0;
  cyclesSpent = 0;
  readonly #machine: Machine;
  readonly #program: Program | undefined;
  readonly #journal = new Journal();
  readonly #calls: CartridgeCalls;
  #hasStarted = false;
  #ahead = 0;

  /** A `program` is put straight into memory as BASIC first starts, and the machine's run then stops. */
  constructor(machine: Machine, rom: Uint8Array, devices: BuiltInDevices, program?: Program) {
    const { memory } = machine;
    const journal = this.#journal;
    const calls = new CartridgeCalls(machine, journal, devices);
    this.#machine = machine;
    this.#program = program;
    this.#calls = calls;
    this.offersPrompt = program === undefined;
    this.interpreter = new Interpreter({
      atari: { memory, peek: (address) => this.#peek(address), poke: (address, value) => machine.poke(address, value) },
      journal,
      cio: new Cio(memory, journal, calls),
      peek: (address) => {
        this.onLook?.(address);
        const value = this.#peek(address);
        machine.probe?.access(address, value, false);
        return value;
      },
      pass: (cycles) => {
        this.#ahead += cycles;
      },
      usr: (call) => calls.usr(call),
      // A program that was put straight into memory has no DOS behind it, and nobody to use a memo pad.
      canLeave: () => this.offersPrompt,
      leaveFor: (place) => {
        machine.cpu.pc = place === 'DOS' ? readWord(memory, DOSVEC) : BLKBDV;
      },
    });
    // Another cartridge or an XL's RAM may be there instead. A copy in RAM is served too.
    const serve = (trap: number, hook: Hook): void => {
      const [before, opcode] = rom.subarray((trap % rom.length) - 1);
      machine.hook(trap, () => (memory[trap] === opcode && memory[trap - 1] === before ? hook() : 'run'));
    };
    serve(BASIC_SYMBOLS.trapStart, () => this.#start());
    serve(BASIC_SYMBOLS.trapNew, () => this.#restart(false));
    serve(BASIC_SYMBOLS.trapReady, () => this.#restart(true));
    serve(BASIC_SYMBOLS.trapRun, () => this.#run());
  }

  get hasStarted(): boolean {
    return this.#hasStarted;
  }

  get isStandingStill(): boolean {
    return !this.offersPrompt && this.#hasStarted && this.interpreter.isAtRest;
  }

  /** Whether the 6502 stands at the trap, and BASIC needs nothing of it. */
  get isComputing(): boolean {
    const { away, output } = this.#calls.state;
    return (
      this.#machine.cpu.pc === BASIC_SYMBOLS.trapRun && away === null && !output && this.interpreter.isBetweenStatements
    );
  }

  /**
   * Runs the inward statements that would start within so many frames, each of which gives it `cycles`. Gives the whole
   * frames before anything else would have happened, and takes them as spent.
   */
  runAhead(frames: number, cycles: number): number {
    if (cycles <= 0) return 0;
    const { state } = this.#calls;
    let lastStart = 0;
    while (state.owed <= frames * cycles && this.interpreter.isNextStepInward) {
      lastStart = state.owed;
      this.#step(state);
    }
    const quiet = this.interpreter.isBetweenStatements ? state.owed : lastStart;
    const passed = quiet === 0 ? 0 : Math.min(frames, Math.floor((quiet - 1) / cycles));
    state.owed -= passed * cycles;
    return passed;
  }

  get machineCodeCycles(): number {
    return this.#calls.machineCodeCycles;
  }

  save(): CartridgeState {
    const calls = structuredClone(this.#calls.state);
    const { offersPrompt, hasStarted } = this;
    return { interpreter: this.interpreter.snapshot(), calls, hasStarted, offersPrompt };
  }

  restore({ interpreter, calls, hasStarted, offersPrompt }: CartridgeState): void {
    this.interpreter.restore(interpreter);
    this.#calls.state = structuredClone(calls);
    this.#hasStarted = hasStarted;
    this.offersPrompt = offersPrompt;
  }

  /** Takes up an interpreter that was restored by itself: at the trap, or with the 6502 already inside a USR call. */
  resume(isInCall: boolean): void {
    this.#calls.abandon();
    if (isInCall) {
      this.#journal.restore([...this.#journal.results, null]);
      Object.assign(this.#calls.state, { away: 'usr', usrStart: this.#machine.cycles });
    } else this.#machine.cpu.pc = BASIC_SYMBOLS.trapRun;
  }

  #start(): ReturnType<Hook> {
    const { memory, cpu } = this.#machine;
    const isFirst = !this.#hasStarted;
    this.#hasStarted = true;
    if (isFirst && this.#program) {
      this.interpreter.start(this.#program);
      cpu.pc = BASIC_SYMBOLS.trapRun;
      return 'stop';
    }
    return this.#restart(!isFirst && memory[WARMST] !== 0 && memory[LOADFLG] === 0);
  }

  #restart(keepsProgram: boolean): 'moved' {
    const { memory, cpu } = this.#machine;
    this.#calls.abandon();
    this.interpreter.restart(keepsProgram && readWord(memory, LOMEM) !== 0);
    memory[LOADFLG] = 0;
    cpu.pc = BASIC_SYMBOLS.returned;
    return 'moved';
  }

  #run(): 'idle' | 'moved' {
    const machine = this.#machine;
    const { cpu } = machine;
    const calls = this.#calls;
    const { state } = calls;
    if (state.away !== null) calls.noteReturn();
    do {
      if (machine.probe && !this.#announceStatement(machine.probe, state)) return 'idle';
      const left = machine.idle(state.owed);
      this.cyclesSpent += state.owed - left;
      state.owed = left;
      if (left > 0) return 'idle';
      if (!this.interpreter.isNextStepInward) this.outwardSteps++;
      if (state.output) calls.sendMore(state.output);
      else if (this.isStandingStill) state.owed = STANDSTILL_CYCLES;
      else this.#step(state);
    } while (cpu.pc === BASIC_SYMBOLS.trapRun);
    return 'moved';
  }

  /** Tells a debugger with one cycle to go, since a run can be cut short there with no effect. Says whether to go on. */
  #announceStatement(probe: Probe, state: CallsState): boolean {
    const machine = this.#machine;
    if (state.output || !this.interpreter.isBetweenStatements) return true;
    if (state.owed > 1) state.owed = 1 + machine.idle(state.owed - 1);
    if (state.owed > 1 || (state.owed === 1 && machine.isDue)) return true;
    probe.statementBegins();
    return !machine.isHalted || state.owed > 0;
  }

  #step(state: CallsState): void {
    this.#ahead = 0;
    try {
      const cycles = this.interpreter.step();
      state.owed += (cycles * SHARE_OF_6502) | 0;
    } catch (error) {
      if (error !== SUSPENSION) throw error;
    }
    this.#machine.probe?.statementEnds();
  }

  #peek(address: number): number {
    const machine = this.#machine;
    if (address !== RANDOM) return machine.peek(address);
    this.#ahead += CYCLES_PER_DRAW;
    return machine.chips.pokey.read(RANDOM & 0x0f, machine.cycles + this.#ahead);
  }
}
