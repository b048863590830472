/** Replays calls through the link block against a port of the named routines, which is held to its contract. */

import { quoted } from '../../../input/text.js';
import type { RecordedCall } from '../../../parity/recording/call.js';
import type { KnownRoutines } from '../../../parity/recording/check-recording.js';
import type { CallOutcome, Guard } from '../../../parity/recording/outcome.js';
import { SubjectReplay } from '../../../parity/recording/subject-replay.js';
import { addressesIn } from '../../../parity/spans.js';
import { missingVariables, parametersOf } from '../../routines/clobbers.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import type { RomSet } from '../../routines/rom-set.js';
import { Workspace } from '../../routines/workspace.js';
import type { Port } from '../port.js';
import { bindRoutine } from '../routine-checks.js';
import { subjectOf } from '../subjects.js';
import { linkedRoutine, linkTarget } from './link-block.js';

export class RoutineReplay implements KnownRoutines<RoutineName> {
  readonly #rom: RomSet;
  readonly #port: Port;
  readonly #replay = new SubjectReplay();
  readonly #workspace: Workspace;

  constructor(rom: RomSet, port: Port) {
    this.#rom = rom;
    this.#port = port;
    this.#workspace = new Workspace(this.#replay.cpu, rom.layout);
  }

  follow(call: RecordedCall): RoutineName | undefined {
    return this.#replay.follow(call) ? linkedRoutine(this.#replay.cpu.memory, call.address) : undefined;
  }

  replay(call: RecordedCall, name: RoutineName, guard: Guard): CallOutcome | undefined {
    const routine = this.#port[name];
    if (!routine) return undefined;
    const uncheckedBecause = this.#obstacle(name);
    if (uncheckedBecause) return { uncheckedBecause };
    const subject = subjectOf(name, this.#rom, 'basic');
    return this.#replay.replay(call, subject, this.#blockAddress(name), bindRoutine(this.#workspace, routine), guard);
  }

  #blockAddress(name: RoutineName): number {
    return (linkTarget(this.#replay.cpu.memory, name) ?? 0) - this.#rom.layout.entries[name].offset;
  }

  #obstacle(name: RoutineName): string | undefined {
    const { block, layout } = this.#rom;
    const { memory } = this.#replay.cpu;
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
