/** One call that a port makes in the 6502's place, from the routine's entry to its RTS, RTI or last jump. */

import { BREAK, UNUSED } from '../../cpu/flags.js';
import { pullWord, returnFromSubroutine } from '../../cpu/subroutines.js';
import { writeWord } from '../../cpu/words.js';
import { FR0 } from '../../firmware/locations.js';
import { runPort } from '../port-run.js';
import type { Guard } from '../recording/outcome.js';
import { copyRegisters } from '../recording/transfer.js';
import type { CallSite } from '../replay/port-lookup.js';
import type { RoutineCall, RoutineFunction } from '../routine/routine-call.js';
import { type Halt, NativeMachine, type NativeRun, UNREPEATABLE } from './native-machine.js';
import type { CallHeading } from './native-view.js';

export type NativeSite = CallSite & CallHeading & { readonly name?: string };

export class NativeCall {
  readonly heading: NativeSite;
  readonly machine: NativeMachine;
  readonly #run: NativeRun;
  readonly #port: RoutineFunction;

  /** To be made at the routine's first instruction. */
  constructor(run: NativeRun, heading: NativeSite, port: RoutineFunction) {
    const entry = copyRegisters(run.machine.cpu);
    // A port is given USR's arguments, and does not pull them.
    if (heading.kind === 'usr') entry.s = (entry.s + 1 + 2 * heading.args.length) & 0xff;
    this.heading = heading;
    this.machine = new NativeMachine(run, entry);
    this.#run = run;
    this.#port = port;
  }

  /** Runs the function as far as it can go. Gives nothing once it has returned, and the 6502 is set to go on. */
  advance(view: RoutineCall, guard: Guard): Halt | undefined {
    const { machine } = this;
    machine.rewind();
    const { returned, fault } = runPort('the port', () => guard(() => this.#port(view)));
    if (machine.halt) return machine.halt;
    const complaint = fault ?? this.#wrongResult(returned) ?? (machine.journal.isReplaying ? UNREPEATABLE : undefined);
    if (complaint !== undefined) return { for: 'fault', fault: complaint };
    this.#return(returned);
    return undefined;
  }

  #wrongResult(returned: unknown): string | undefined {
    if (this.heading.kind !== 'usr' || returned === undefined) return undefined;
    if (typeof returned !== 'number') return `the port returned a ${typeof returned}, where USR gives a number`;
    return (returned & 0xffff) === returned ? undefined : `the port returned ${returned}, where USR gives 0 to 65535`;
  }

  #return(returned: unknown): void {
    const { cpu, memory } = this.#run.machine;
    const { registers, leftFor } = this.machine;
    const { kind } = this.heading;
    Object.assign(cpu, registers);
    // What an interrupt cuts off is let go: the routine is over before it, a little early.
    this.machine.isCutShort();
    if (kind === 'usr' && typeof returned === 'number') writeWord(memory, FR0, returned);
    if (leftFor !== undefined) cpu.pc = leftFor;
    else if (kind !== 'interrupt') returnFromSubroutine(cpu);
    else {
      cpu.p = (cpu.pull() & ~BREAK) | UNUSED;
      cpu.pc = pullWord(cpu);
    }
  }
}
