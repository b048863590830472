/** Counts how often each routine is entered, and the cycles spent in its own code, while an engine runs. */

import type { Cpu, Observer } from '../../cpu/cpu.js';
import { combineObservers } from '../../cpu/observers.js';
import { ROUTINE_NAMES, type RoutineName } from '../routines/contracts/contract.js';
import type { EngineFactory } from '../routines/engines.js';
import { routineAt, usualLoadAddress } from '../routines/rom-set.js';

export interface RoutineCount {
  readonly name: RoutineName;
  /** By `USR`. */
  calls: number;
  /** From another routine. */
  nested: number;
  cycles: number;
}

export class CallProfile {
  readonly counts: readonly RoutineCount[] = ROUTINE_NAMES.map((name) => ({ name, calls: 0, nested: 0, cycles: 0 }));

  watch(factory: EngineFactory): EngineFactory {
    return (rig) => {
      const engine = factory(rig);
      const { layout, block } = rig.rom;
      const base = usualLoadAddress(rig.rom);
      const owners = Array.from(block, (_, offset) =>
        this.counts.find(({ name }) => name === routineAt(layout, offset)),
      );
      let running = this.counts[0];
      let isFirstEntry = true;
      let since = 0;
      const charge = ({ cycles }: Cpu): void => {
        running.cycles += cycles - since;
        since = cycles;
      };
      const counter: Observer = {
        instruction(cpu: Cpu): void {
          charge(cpu);
          running = owners[cpu.pc - base] ?? running;
          if (cpu.pc !== base + layout.entries[running.name].offset) return;
          if (!isFirstEntry) running.nested++;
          isFirstEntry = false;
        },
        read(): void {},
        write(): void {},
      };
      return {
        call: (routine, line, observer) => {
          running = this.counts[ROUTINE_NAMES.indexOf(routine)];
          running.calls++;
          isFirstEntry = true;
          engine.call(routine, line, combineObservers(counter, observer));
          charge(rig.atari.cpu);
        },
      };
    };
  }
}
