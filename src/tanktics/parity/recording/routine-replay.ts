/** Replays calls through the link block against a port of the named routines, which is held to its contract. */

import type { RecordedCall } from '../../../parity/recording/call.js';
import type { KnownRoutines } from '../../../parity/recording/check-recording.js';
import type { CallOutcome, Guard } from '../../../parity/recording/outcome.js';
import { SubjectReplay } from '../../../parity/recording/subject-replay.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import type { RomSet } from '../../routines/rom-set.js';
import { Workspace } from '../../routines/workspace.js';
import type { Port } from '../port.js';
import { bindRoutine } from '../routine-checks.js';
import { subjectOf } from '../subjects.js';
import { blockAddressIn, linkedRoutine, obstacleTo } from './link-block.js';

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
    const uncheckedBecause = obstacleTo(name, 'basic', this.#replay.cpu.memory, this.#rom);
    if (uncheckedBecause) return { uncheckedBecause };
    const subject = subjectOf(name, this.#rom, 'basic');
    const block = blockAddressIn(this.#replay.cpu.memory, name, this.#rom);
    return this.#replay.replay(call, subject, block, bindRoutine(this.#workspace, routine), guard);
  }
}
