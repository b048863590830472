/** The general checker's parts, on a rig and by a routine's name. */

import type { Observer } from '../../cpu/cpu.js';
import type { PortBinding } from '../../parity/audit/port-auditor.js';
import { checkedAddress } from '../../parity/audit/port-auditor.js';
import { CaseSetup } from '../../parity/cases/case-setup.js';
import type { Mismatch } from '../../parity/comparison.js';
import { Comparison } from '../../parity/comparison.js';
import type { Experiment } from '../../parity/trial.js';
import { Trial } from '../../parity/trial.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import type { EntryPoint } from '../routines/engines.js';
import { unmetNeed } from '../routines/precondition.js';
import type { Rig, RomSet } from '../routines/rom-set.js';
import { createRig, imageOf } from '../routines/rom-set.js';
import type { Routine, RoutineMemory } from '../routines/routine-memory.js';
import { hexVariables, type Workspace } from '../routines/workspace.js';
import type { RoutineCase } from './case.js';
import { routineCases } from './routine-cases.js';
import { subjectOf } from './subjects.js';

/** These seven methods and no others, so that there is no way round the audit. */
export function bindRoutine(workspace: Workspace, routine: Routine): PortBinding {
  return ({ read, write }) => {
    const get: RoutineMemory['get'] = (name, index) => read(workspace.locate(name, index));
    const set: RoutineMemory['set'] = (name, value, index) => write(workspace.locate(name, index), value);
    const view = Object.freeze<RoutineMemory>({
      get,
      set,
      getHex(name, index) {
        const [column, row] = hexVariables(name);
        return { column: get(column, index), row: get(row, index) };
      },
      setHex(name, hex, index) {
        const [column, row] = hexVariables(name);
        set(column, hex.column, index);
        set(row, hex.row, index);
      },
      pointer: (name) => get(name) | (get(name, 1) << 8),
      peek: (address) => read(checkedAddress(address)),
      poke: (address, value) => write(checkedAddress(address), value),
    });
    return () => routine(view);
  };
}

/** Sets a rig up for one case after another. */
export class RoutineSetup {
  readonly rig: Rig;
  readonly #setup: CaseSetup;

  constructor(rom: RomSet) {
    this.rig = createRig(rom);
    this.#setup = new CaseSetup({ atari: this.rig.atari, state: this.rig.workspace }, imageOf(rom));
  }

  /** Gives the need that the case does not meet, if there is one. */
  set(testCase: RoutineCase): string | undefined {
    this.#setup.set(subjectOf(testCase.routine, this.rig.rom), testCase);
    return unmetNeed(testCase.routine, this.rig.workspace);
  }

  trialOf(routine: RoutineName, twin: Routine): Trial {
    const { rom, workspace } = this.rig;
    const meetsNeeds = (): boolean => unmetNeed(routine, workspace) === undefined;
    return new Trial(subjectOf(routine, rom), this.#setup, bindRoutine(workspace, twin), meetsNeeds);
  }
}

export function routineExperiment(routine: RoutineName, rom: RomSet, twin: Routine): Experiment<RoutineName> {
  return {
    subject: subjectOf(routine, rom),
    cases: routineCases(routine, rom),
    newTrial: () => new RoutineSetup(rom).trialOf(routine, twin),
  };
}

/** Compares calls from whatever state a rig is in, with no audit. */
export class RoutineComparison {
  readonly #rig: Rig;
  readonly #comparison: Comparison;

  constructor(rig: Rig) {
    this.#rig = rig;
    this.#comparison = new Comparison({ atari: rig.atari, state: rig.workspace });
  }

  /** Runs both sides. Memory is left as the emulated one left it, until `undo`. */
  compare(routine: RoutineName, twin: Routine, entry: EntryPoint, observer?: Observer): Mismatch | undefined {
    const { rom, workspace } = this.#rig;
    return this.#comparison.compare(subjectOf(routine, rom, entry), () => twin(workspace), observer);
  }

  undo(): void {
    this.#comparison.undo();
  }
}
