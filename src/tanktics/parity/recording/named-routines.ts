/** A port of the sixteen routines by name, on a program that is running. */

import type { Cpu } from '../../../cpu/cpu.js';
import type { NamedRoutines } from '../../../parity/live/live-port.js';
import type { CallSite } from '../../../parity/replay/port-lookup.js';
import type { RoutineCall } from '../../../parity/routine/routine-call.js';
import { linkAddress, ROUTINE_NAMES } from '../../routines/contracts/contract.js';
import type { RomSet } from '../../routines/rom-set.js';
import { Workspace } from '../../routines/workspace.js';
import type { Port } from '../port.js';
import { linkedRoutine, obstacleTo } from './link-block.js';
import { RoutineReplay } from './routine-replay.js';

export function namedRoutines(cpu: Cpu, rom: RomSet, port: Port): NamedRoutines {
  const replay: Pick<NamedRoutines, 'follow' | 'replay'> = new RoutineReplay(rom, port);
  const workspace = new Workspace(cpu, rom.layout);
  return {
    // The 6502's own routines come in just after an entry's PLA.
    entries: new Map(ROUTINE_NAMES.filter((name) => port[name]).map((name) => [linkAddress(name) + 1, name])),
    follow: (call) => replay.follow(call),
    replay: (call, name, guard) => replay.replay(call, name, guard),
    standIn({ address, kind }: CallSite): ReturnType<NamedRoutines['standIn']> {
      const name = linkedRoutine(cpu.memory, kind === 'usr' ? address : address - 1);
      const routine = name && port[name];
      if (!name || !routine) return undefined;
      const run = (call: RoutineCall): unknown => {
        const returned: unknown = routine(workspace);
        [call.a, call.x, call.y] = [cpu.a, cpu.x, cpu.y];
        return returned instanceof Promise ? returned : undefined;
      };
      return { name, run: obstacleTo(name, kind === 'usr' ? 'basic' : 'code', cpu.memory, rom) ?? run };
    },
  };
}
