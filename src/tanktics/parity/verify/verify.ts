/** Verifies the sixteen routines of a ROM set against a port. */

import { ProgramError } from '../../../input/errors.js';
import { type BatchResult, runBatch } from '../../../parity/verify/batch.js';
import type { Batch } from '../../../parity/verify/run-cases.js';
import type { SubjectVerdict } from '../../../parity/verify/verdict.js';
import { Ledger, planBatches, settlePlan } from '../../../parity/verify/verdict.js';
import { missingVariables } from '../../routines/clobbers.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../../routines/contracts/contract.js';
import { checkLayout } from '../../routines/layout-check.js';
import { NATIVE_ROUTINES } from '../../routines/native/index.js';
import { RECONSTRUCTION } from '../../routines/reconstruction.generated.js';
import type { RomSet } from '../../routines/rom-set.js';
import type { Routine } from '../../routines/routine-memory.js';
import { formatMismatch } from '../mismatch-report.js';
import type { Port } from '../port.js';
import { routineCases } from '../routine-cases.js';
import { routineExperiment } from '../routine-checks.js';
import { subjectOf } from '../subjects.js';
import { INPUT_SPACES } from './input-spaces.js';

export interface VerifyOptions {
  /** All sixteen unless given. */
  readonly routines?: readonly RoutineName[];
  readonly rom?: RomSet;
  /** Our native twins unless given. */
  readonly port?: Port;
  readonly cases?: number;
  readonly seed?: number;
  readonly exhaustive?: boolean;
}

export type Settings = Required<VerifyOptions>;

export interface RoutineVerdict extends SubjectVerdict<RoutineName> {
  readonly address: number;
  readonly uncheckedBecause?: string;
}

export interface RoutineBatch extends Batch {
  readonly routine: RoutineName;
}

export function settle(options: VerifyOptions): Settings {
  const { routines = ROUTINE_NAMES, rom = RECONSTRUCTION, port = NATIVE_ROUTINES } = options;
  const plan = settlePlan(options);
  checkLayout(rom);
  return { routines, rom, port, ...plan };
}

export function whyUnchecked(routine: RoutineName, { rom, port }: Settings): string | undefined {
  if (!port[routine]) return 'the port lacks it';
  const missing = missingVariables(routine, rom.layout);
  return missing.length > 0 ? `the layout does not name ${missing.join(', ')}` : undefined;
}

export function* batchesFor(routine: RoutineName, settings: Settings): Generator<RoutineBatch> {
  if (whyUnchecked(routine, settings)) return;
  for (const batch of planBatches(settings, INPUT_SPACES[routine])) yield { routine, ...batch };
}

export function runRoutineBatch(batch: RoutineBatch, rom: RomSet, twin: Routine): BatchResult<RoutineName> {
  return runBatch(batch, routineExperiment(batch.routine, rom, twin));
}

/** Adds the link address to the verdict, and why a routine could not be checked. */
export class RoutineLedger extends Ledger<RoutineName> {
  readonly #uncheckedBecause: string | undefined;

  constructor(routine: RoutineName, settings: Settings) {
    super(subjectOf(routine, settings.rom), routineCases(routine, settings.rom));
    this.#uncheckedBecause = whyUnchecked(routine, settings);
  }

  override get verdict(): RoutineVerdict {
    const verdict = super.verdict;
    const uncheckedBecause = this.#uncheckedBecause;
    return { address: linkAddress(verdict.name), ...verdict, ...(uncheckedBecause && { uncheckedBecause }) };
  }
}

/** A verdict for each routine. */
export function verify(options: VerifyOptions = {}): RoutineVerdict[] {
  const settings = settle(options);
  return settings.routines.map((routine) => {
    const ledger = new RoutineLedger(routine, settings);
    const twin = settings.port[routine];
    for (const batch of batchesFor(routine, settings)) {
      if (!twin || ledger.hasFailed) break;
      ledger.add(runRoutineBatch(batch, settings.rom, twin));
    }
    return ledger.verdict;
  });
}

/** For a test suite: throws the report unless every routine asked for was checked and agrees. */
export function assertParity(options: VerifyOptions = {}): void {
  const complaints = verify(options).flatMap(({ name, mismatch, uncheckedBecause }) => {
    if (mismatch) return [formatMismatch(mismatch)];
    return uncheckedBecause ? [`${name} is unchecked: ${uncheckedBecause}`] : [];
  });
  if (complaints.length > 0) throw new ProgramError(complaints.join('\n'));
}
