/** The engine that runs both sides of every call, and stops the game at the first difference. */

import type { Observer } from '../../cpu/cpu.js';
import { ProgramError } from '../../input/errors.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { CONTRACTS, routineTitle } from '../routines/contracts/index.js';
import { type Engine, type EngineFactory, emulatedEngine, nativeEngine } from '../routines/engines.js';
import { NATIVE_ROUTINES } from '../routines/native/index.js';
import { unmetNeed } from '../routines/precondition.js';
import type { Rig } from '../routines/rom-set.js';
import { ParityError, reportMismatch } from './mismatch-report.js';
import { RoutineComparison } from './routine-checks.js';

export function lockstepEngine(rig: Rig): Engine {
  const { workspace, rom } = rig;
  const comparison = new RoutineComparison(rig);
  return {
    call(routine: RoutineName, line: number, observer?: Observer): void {
      const need = unmetNeed(routine, workspace);
      if (need) throw new ProgramError(`line ${line} called ${routineTitle(routine)}, which needs that ${need}`);
      const mismatch = comparison.compare(routine, NATIVE_ROUTINES[routine], 'basic', observer);
      if (!mismatch) return;
      comparison.undo();
      const inputs = CONTRACTS[routine].inputs.map((field) => Array.from(workspace.read(field)));
      const testCase = { routine, inputs, loadAddress: workspace.pointer('mapPointer'), noise: 0 };
      throw new ParityError(reportMismatch(testCase, mismatch, rom, `called from line ${line}`));
    },
  };
}

export const ENGINES = {
  lockstep: lockstepEngine,
  emulated: emulatedEngine,
  native: nativeEngine,
} as const satisfies Record<string, EngineFactory>;
export type EngineName = keyof typeof ENGINES;
