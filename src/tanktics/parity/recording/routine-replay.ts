/** Replays calls through the link block against a port of the named routines, which is held to its contract. */

import { Cpu } from '../../../cpu/cpu.js';
import { quoted } from '../../../input/text.js';
import type { ByteMap, RecordedCall } from '../../../parity/recording/call.js';
import { type CallOutcome, failure, type Guard, judge, runPort } from '../../../parity/recording/outcome.js';
import { addressesIn, clobbersOf, missingVariables, parametersOf, pureOutputsOf } from '../../routines/clobbers.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import type { RomSet } from '../../routines/rom-set.js';
import type { Routine } from '../../routines/routine-memory.js';
import { symbolsOf } from '../../routines/symbols.js';
import { REGISTERS } from '../../routines/variables.js';
import { registerLocation, Workspace } from '../../routines/workspace.js';
import { CaseDice } from '../case-dice.js';
import { PortAuditor } from '../port-auditor.js';
import { Rights } from '../rights.js';
import { linkedRoutine, linkTarget } from './link-block.js';

export class RoutineReplay {
  readonly #rom: RomSet;
  readonly #cpu = new Cpu();
  readonly #workspace: Workspace;
  readonly #rights = new Map<RoutineName, Rights>();
  readonly #dice = new CaseDice(1);

  constructor(rom: RomSet) {
    this.#rom = rom;
    this.#workspace = new Workspace(this.#cpu, rom.layout);
  }

  /** Must be told of every call, in order. Gives the routine if the call went through the link block. */
  follow(call: RecordedCall): RoutineName | undefined {
    if (!call.memory) return undefined;
    for (const [address, value] of call.memory) this.#cpu.memory[address] = value;
    return linkedRoutine(this.#cpu.memory, call.address);
  }

  replay(call: RecordedCall, name: RoutineName, routine: Routine, guard: Guard): CallOutcome {
    const uncheckedBecause = this.#obstacle(name);
    if (uncheckedBecause) return { uncheckedBecause };
    const { layout } = this.#rom;
    const { memory } = this.#cpu;
    const scratch = new Set(clobbersOf(name, layout));
    const recorded = memory.slice();
    // What the last call left behind must not do the port's work for it.
    for (const location of [...scratch, ...pureOutputsOf(name, layout), ...REGISTERS.map(registerLocation)]) {
      this.#workspace.poke(location, this.#workspace.peek(location) ^ this.#dice.between(1, 255));
    }
    const { fault, writes } = this.#run(name, routine, guard);
    const before = (address: number): number => memory[address];
    const outcome = fault === undefined ? judge(call, { writes, scratch, before }) : failure(fault);
    memory.set(recorded);
    return outcome;
  }

  /** Leaves memory as it was. */
  #run(name: RoutineName, routine: Routine, guard: Guard): { fault: string | undefined; writes: ByteMap } {
    const { memory } = this.#cpu;
    const rights = this.#rights.get(name) ?? new Rights(this.#rom, this.#workspace, name);
    this.#rights.set(name, rights);
    rights.followPointer();
    const auditor = new PortAuditor(this.#workspace, rights);
    const overwritten = new Map<number, number>();
    this.#workspace.onWrite = (location, previous) => {
      if (location < memory.length && !overwritten.has(location)) overwritten.set(location, previous);
    };
    const { fault } = runPort(guard, () => auditor.run(routine));
    this.#workspace.onWrite = undefined;
    const writes = new Map([...overwritten.keys()].map((address) => [address, memory[address]]));
    for (const [address, value] of overwritten) memory[address] = value;
    const breach = auditor.breach(() => symbolsOf(this.#rom.layout, this.#blockAddress(name)));
    return { fault: breach ? `the port ${breach}` : fault, writes };
  }

  #blockAddress(name: RoutineName): number {
    return (linkTarget(this.#cpu.memory, name) ?? 0) - this.#rom.layout.entries[name].offset;
  }

  #obstacle(name: RoutineName): string | undefined {
    const { block, layout } = this.#rom;
    const { memory } = this.#cpu;
    const { offset, bytes } = layout.entries[name];
    const base = this.#blockAddress(name);
    if (addressesIn({ address: offset, bytes }).some((at) => memory[base + at] !== block[at])) {
      return `its code is not that of the ROM set ${quoted(layout.name)}: import the program, and give --rom`;
    }
    const missing = missingVariables(name, layout);
    if (missing.length > 0) return `the layout does not name ${missing.join(', ')}`;
    const usesRegisters = parametersOf(name).some(({ storage }) => storage.some((part) => 'register' in part));
    return usesRegisters ? 'it works in registers, which USR does not pass' : undefined;
  }
}
