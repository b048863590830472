/**
 * An Atari 800, 800XL or 130XE, exact to the cycle. Give it ROMs and `run` it; read `frame`, `peek` and `memory`.
 * It knows no operating system: whoever does can `hook` an address and act in the 6502's place.
 */

import { Cpu, type Observer, type Registers } from '../cpu/cpu.js';
import { type InterruptPoll, NOT_POLLED, RESET_VECTOR, type SprintLoop } from '../cpu/cycle-bus.js';
import { runCycles } from '../cpu/cycle-loop.generated.js';
import { INTERRUPT } from '../cpu/flags.js';
import { bindSprintLoop } from '../cpu/sprint-loop.generated.js';
import { readWord } from '../cpu/words.js';
import { HEAD_CYCLES } from './antic/line-plan.js';
import { Chips, type ChipsState } from './chips.js';
import { CYCLES_PER_SCAN_LINE } from './clock.js';
import { skipIdleLoop } from './idle-loop.js';
import type { Inputs } from './inputs.js';
import type { Roms } from './memory-map.js';
import { MODELS, type Model, type ModelName, TELEVISIONS, type Television } from './models.js';
import { POKEY_WRITE } from './pokey/registers.js';
import type { Probe } from './probe.js';
import { HARDWARE_END, HARDWARE_START } from './registers.js';
import { EMPTY_SERIAL_BUS, type SerialBus } from './serial-bus.js';
import { SystemBus, type SystemBusState } from './system-bus.js';

export interface MachineOptions extends Roms {
  readonly model?: ModelName;
  readonly pal?: boolean;
  readonly serial?: SerialBus;
}

/** All of the machine but its ROMs, its picture and what is on the serial bus. Apart from `ram`, it is safe as JSON. */
export interface MachineSnapshot {
  readonly cpu: Registers & { readonly instructions: number };
  readonly poll: Readonly<InterruptPoll>;
  readonly bus: SystemBusState;
  readonly chips: ChipsState;
  readonly ram: Uint8Array;
}

/**
 * Called before the instruction at its address. 'run' lets that run; 'moved' says that the hook has set `pc` itself;
 * 'idle' that `idle` was cut short; 'stop' ends `run`. After the last two, the hook is called again.
 */
export type Hook = () => 'run' | 'moved' | 'idle' | 'stop';

export interface KnownFrame {
  readonly instructions: number;
  /** The cycle of the frame at which POTGO is written. It is negative if there is none. */
  readonly paddleScanAt: number;
}

export type MachineStop = 'time' | 'hook' | 'jammed';

type Interrupt = 'irq' | 'nmi';

export interface MachineObserver extends Observer {
  /** In place of `instruction`, before the seven cycles that lead to a handler. Their accesses follow. */
  interrupt?(cpu: Cpu, kind: Interrupt): void;
}

const HOOKED = 1;
const FETCHES_HARDWARE = 2;
const MARKED = 4;
const HALTED = -1;
const USUAL_LAG = 2;
const LONGEST_INSTRUCTION = 8;
/** A shorter sprint is not worth searching for an idle loop. */
const LONG_SPRINT = 128;

export class Machine {
  readonly model: Model;
  readonly television: Television;
  readonly chips: Chips;
  /** As the 6502 now sees it, with $FF for the hardware. Write to it with `poke`. */
  readonly memory: Uint8Array;
  /** Its `cycles` is the machine's time whenever anyone outside can look. */
  readonly cpu: Cpu;
  /** Counts the changes made from outside: by `poke`, `inputs`, `pressReset` and `restore`. */
  interventions = 0;
  #observer: MachineObserver | undefined;
  readonly #bus: SystemBus;
  readonly #poll: InterruptPoll = { lag: NOT_POLLED, isMasked: true };
  #sprint: SprintLoop;
  /** Whether the last thing that happened was a hook's wait being cut short. */
  #wasIdle = false;
  readonly #hooks = new Map<number, Hook>();

  constructor({ model = '800', pal = false, serial = EMPTY_SERIAL_BUS, ...roms }: MachineOptions) {
    this.model = MODELS[model];
    this.television = TELEVISIONS[pal ? 'pal' : 'ntsc'];
    this.chips = new Chips(this.model, this.television, roms, serial);
    this.memory = this.chips.map.memory;
    this.cpu = new Cpu(this.memory);
    this.#bus = new SystemBus(this.chips);
    this.#bus.stops.fill(FETCHES_HARDWARE, HARDWARE_START - 2, HARDWARE_END);
    this.#sprint = bindSprintLoop(this.cpu, this.#bus, this.#poll);
    this.#resetCpu();
  }

  /** Since power-on. */
  get cycles(): number {
    return this.#bus.now;
  }

  get cyclesPerFrame(): number {
    return this.television.scanLines * CYCLES_PER_SCAN_LINE;
  }

  /** FRAME_WIDTH by FRAME_HEIGHT colour bytes. It is whole when `cycles` is a whole number of frames. */
  get frame(): Uint8Array {
    return this.chips.gtia.frame;
  }

  /** Whether `frame` is kept up. It makes no difference to a program. */
  set isDrawing(isDrawing: boolean) {
    this.chips.gtia.isDrawing = isDrawing;
  }

  get inputs(): Inputs {
    return this.chips.inputs;
  }

  set inputs(inputs: Inputs) {
    this.interventions++;
    this.chips.setInputs(inputs, this.cycles);
  }

  get observer(): MachineObserver | undefined {
    return this.#observer;
  }

  /** Watching slows the machine, and changes nothing else. */
  set observer(observer: MachineObserver | undefined) {
    this.#observer = observer;
    this.#bus.observer = observer;
  }

  get probe(): Probe | undefined {
    return this.#bus.probe;
  }

  set probe(probe: Probe | undefined) {
    this.#bus.probe = probe;
    this.#sprint = (probe?.bindSprint ?? bindSprintLoop)(this.cpu, this.#bus, this.#poll);
  }

  /** Whether the last `run` was ended by `halt`. */
  get isHalted(): boolean {
    return this.#bus.until === HALTED;
  }

  /** Whether a hook's `idle` would give way now, to an interrupt or to the end of the run. */
  get isDue(): boolean {
    return this.cycles >= this.#bus.until || this.#interruptDue() !== undefined;
  }

  /** Whether a frame starts now, nobody is watching, and no player or missile is in use. */
  get isUndisturbed(): boolean {
    const { gtia, pokey } = this.chips;
    const isWatched = this.#observer !== undefined || this.probe !== undefined || gtia.isDrawing || pokey.hasListener;
    return !isWatched && gtia.isIdle && !gtia.takesDma && this.cycles % this.cyclesPerFrame === 0;
  }

  /** While `isUndisturbed`: counts off frames instead of running them. The caller must bring memory up to date. */
  repeatFrames(frames: number, { instructions, paddleScanAt }: KnownFrame): void {
    const { antic, pokey } = this.chips;
    const lastStart = this.cycles + (frames - 1) * this.cyclesPerFrame;
    if (paddleScanAt >= 0) pokey.write(POKEY_WRITE.potgo, 0, lastStart + paddleScanAt);
    antic.lineStart += frames * this.cyclesPerFrame;
    antic.frame += frames;
    this.cpu.instructions += frames * instructions;
    this.cpu.cycles = this.cycles;
  }

  /** Ends the run as soon as it can, exactly as if its time were up. */
  halt(): void {
    this.#bus.until = HALTED;
    this.#bus.noteEvents();
  }

  /** Makes sure that the probe hears of the instruction at this address. */
  markStop(address: number, isMarked: boolean): void {
    const { stops } = this.#bus;
    stops[address] = (stops[address] & ~MARKED) | (isMarked ? MARKED : 0);
  }

  /** Takes the place of any earlier hook there. */
  hook(address: number, hook: Hook | undefined): void {
    const { stops } = this.#bus;
    stops[address] = (stops[address] & ~HOOKED) | (hook ? HOOKED : 0);
    if (hook) this.#hooks.set(address, hook);
    else this.#hooks.delete(address);
  }

  /** Comes before any earlier hook there, which is called if this one says 'run'. */
  hookAlso(address: number, hook: Hook): void {
    const earlier = this.#hooks.get(address);
    this.hook(address, () => {
      const verdict = hook();
      return verdict === 'run' && earlier ? earlier() : verdict;
    });
  }

  /** For a hook: a read as the 6502 makes it, which takes a cycle and has its effect on the chips. */
  read(address: number): number {
    return this.#bus.fetch(address);
  }

  /** Has no effect that a program could see. */
  peek(address: number): number {
    const isHardware = address >= HARDWARE_START && address < HARDWARE_END;
    return isHardware ? this.chips.peek(address, this.#bus.cycle) : this.memory[address];
  }

  /** A write that takes no time. */
  poke(address: number, value: number): void {
    this.interventions++;
    this.#bus.probe?.access(address, value & 0xff, true);
    this.#bus.store(address, value & 0xff, this.#bus.cycle);
  }

  /**
   * For a hook whose work takes time: the 6502 stands still for this many of its own cycles. An interrupt or the end of
   * the run cuts that short, and then it gives how many are left.
   */
  idle(cycles: number): number {
    const bus = this.#bus;
    const poll = this.#poll;
    poll.lag = USUAL_LAG;
    poll.isMasked = (this.cpu.p & INTERRUPT) !== 0;
    bus.noteEvents();
    this.chips.antic.ahead.checkList();
    let left = cycles - bus.pass(cycles, !poll.isMasked);
    while (left > 0 && bus.now < bus.until && this.#interruptDue() === undefined) {
      bus.fetch(this.cpu.pc);
      left -= 1 + bus.pass(left - 1, !poll.isMasked);
    }
    this.cpu.cycles = bus.now;
    return left;
  }

  /** On the 800 the key is an interrupt; on the others it resets the 6502, ANTIC and the PIA. */
  pressReset(): void {
    this.interventions++;
    if (!this.model.isXl) this.chips.antic.interrupts.isResetPressed = true;
    else {
      this.chips.reset(this.#bus.cycle);
      this.#resetCpu();
    }
  }

  /** Runs up to the first instruction that would start at or after the time `until`. */
  run(until: number): MachineStop {
    const stop = this.#run(until);
    this.cpu.cycles = this.cycles;
    return stop;
  }

  save(): MachineSnapshot {
    this.chips.pokey.advanceTo(this.cycles);
    const { a, x, y, s, p, pc, instructions } = this.cpu;
    const cpu = { a, x, y, s, p, pc, instructions };
    return {
      cpu,
      poll: { ...this.#poll },
      bus: this.#bus.save(),
      chips: this.chips.save(),
      ram: this.chips.map.saveRam(),
    };
  }

  /** Needs the options that the snapshot's machine had. */
  restore({ cpu, poll, bus, chips, ram }: MachineSnapshot): void {
    this.interventions++;
    const { a, x, y, s, p, pc, instructions } = cpu;
    this.chips.restore(chips);
    this.chips.map.restoreRam(ram);
    this.#bus.restore(bus);
    this.#wasIdle = false;
    this.#poll.lag = poll.lag;
    this.#poll.isMasked = poll.isMasked;
    Object.assign(this.cpu, { a, x, y, s, p, pc, instructions, cycles: this.cycles });
  }

  #resetCpu(): void {
    this.cpu.pc = readWord(this.memory, RESET_VECTOR);
    this.cpu.p |= INTERRUPT;
    this.#poll.lag = NOT_POLLED;
  }

  #run(until: number): MachineStop {
    const { cpu } = this;
    const bus = this.#bus;
    const poll = this.#poll;
    const { ahead } = this.chips.antic;
    let maySprint = true;
    ahead.checkList();
    bus.until = Math.ceil(until);
    bus.noteEvents();
    for (;;) {
      const { cycle } = bus;
      let interrupt: Interrupt | undefined;
      if (cycle >= bus.eventCycle || (cycle >= bus.irqCycle && !poll.isMasked)) {
        if (bus.now >= bus.until) return 'time';
        interrupt = this.#interruptDue();
      }
      if (interrupt === undefined) {
        const limit: number = maySprint ? this.#sprintLimit(cycle) : 0;
        if (limit > bus.slot) {
          if (limit - bus.slot > LONG_SPRINT) skipIdleLoop(cpu, bus, this.#sprint, limit);
          maySprint = bus.slot >= limit || this.#sprint(limit, ahead.endSlot);
          continue;
        }
        if (bus.probe && !this.#wasIdle && this.#isHaltedBy(bus.probe, undefined)) return 'time';
        const verdict = bus.stops[cpu.pc] & HOOKED ? this.#callHook() : 'run';
        if (verdict === 'stop') return 'hook';
        if (verdict !== 'run') continue;
      } else if (bus.probe && this.#isHaltedBy(bus.probe, interrupt)) return 'time';
      this.#wasIdle = false;
      if (this.#observer) this.#tell(this.#observer, interrupt);
      if (!runCycles(cpu, bus, poll, interrupt !== undefined)) return 'jammed';
      maySprint = true;
    }
  }

  #isHaltedBy(probe: Probe, interrupt: Interrupt | undefined): boolean {
    this.cpu.cycles = this.cycles;
    probe.boundary(interrupt);
    return this.isHalted;
  }

  #interruptDue(): Interrupt | undefined {
    const { pokey, antic } = this.chips;
    const bus = this.#bus;
    const { lag, isMasked } = this.#poll;
    if (pokey.nextEventAt <= bus.now) pokey.advanceTo(bus.now);
    bus.noteEvents();
    if (lag === NOT_POLLED) return undefined;
    const polledAt = bus.timeBefore(lag);
    if (antic.interrupts.nmiAt <= polledAt) return 'nmi';
    return !isMasked && bus.isIrqAt(polledAt) ? 'irq' : undefined;
  }

  /** The slot up to which nothing can happen that the sprint loop would miss, or 0 if it may not start. */
  #sprintLimit(cycle: number): number {
    const bus = this.#bus;
    const { antic } = this.chips;
    const { plan } = antic;
    const quietUntil = this.cpu.p & INTERRUPT ? bus.eventCycle : Math.min(bus.eventCycle, bus.irqCycle);
    if (cycle >= quietUntil || this.#observer || bus.isHeld || bus.probe?.isStepping) return 0;
    if (!antic.lookAhead(cycle, 0)) return 0;
    let limit = antic.ahead.quietSlots(quietUntil);
    // The sprint loop puts nothing on the bus, so it must stay clear of the cycles at which a chip takes what is there.
    if (plan.showsBusFrom < CYCLES_PER_SCAN_LINE)
      limit = Math.min(limit, plan.slotOfCycle[plan.showsBusFrom] - LONGEST_INSTRUCTION);
    if (antic.hasPhantomPlayers) limit = cycle < HEAD_CYCLES ? 0 : Math.min(limit, plan.slots - LONGEST_INSTRUCTION);
    return limit;
  }

  #callHook(): ReturnType<Hook> {
    const bus = this.#bus;
    this.cpu.cycles = bus.now;
    bus.probe?.hookBegins();
    const verdict = this.#hooks.get(this.cpu.pc)?.() ?? 'run';
    bus.probe?.hookEnds();
    this.#wasIdle = verdict === 'idle';
    this.chips.antic.ahead.checkList();
    bus.noteEvents();
    // So that a ring of hooks cannot stop the clock.
    if (verdict === 'moved') bus.fetch(this.cpu.pc);
    return verdict;
  }

  #tell(observer: MachineObserver, interrupt: Interrupt | undefined): void {
    this.cpu.cycles = this.#bus.now;
    if (interrupt) observer.interrupt?.(this.cpu, interrupt);
    else observer.instruction(this.cpu);
  }
}
