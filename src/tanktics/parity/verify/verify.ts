/** Verification: plan a routine's batches, run them, and add them up into a verdict. */

import { ProgramError } from '../../../input/errors.js';
import { missingVariables } from '../../routines/clobbers.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../../routines/contracts/contract.js';
import { checkLayout } from '../../routines/layout-check.js';
import { NATIVE_ROUTINES } from '../../routines/native/index.js';
import { RECONSTRUCTION } from '../../routines/reconstruction.generated.js';
import type { RomSet } from '../../routines/rom-set.js';
import { formatMismatch, type MismatchReport } from '../mismatch-report.js';
import type { Port } from '../port.js';
import { type BatchResult, runBatch } from './batch.js';
import type { Batch } from './cases.js';
import { type Coverage, coverageOf } from './coverage.js';
import { INPUT_SPACES } from './input-spaces.js';
import { ALWAYS_SAMPLED, mergeProvisos } from './provisos.js';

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

export interface RoutineVerdict extends Coverage {
  readonly address: number;
  readonly name: RoutineName;
  /** `proved` if every input was walked, and neither side read noise. `unchecked` is not a pass. */
  readonly status: 'proved' | 'sampled' | 'failed' | 'unchecked';
  readonly cases: number;
  readonly mismatches: number;
  readonly cycles?: { readonly least: number; readonly mean: number; readonly most: number };
  /** After a walk that agreed: what it did not walk. */
  readonly sampled?: readonly string[];
  readonly fixed?: readonly string[];
  readonly mismatch?: MismatchReport;
  readonly uncheckedBecause?: string;
}

export const USUAL_CASES = 2000;
export const USUAL_SEED = 1981;
/** Large, so that as a rule only one thread has to compile each twin. */
const SAMPLED_BATCH = 2000;
const WALKED_BATCH = 98_304;

export function settle(options: VerifyOptions): Settings {
  const { routines = ROUTINE_NAMES, rom = RECONSTRUCTION, port = NATIVE_ROUTINES } = options;
  const { cases = USUAL_CASES, seed = USUAL_SEED, exhaustive = false } = options;
  if (!Number.isInteger(cases) || cases < 1) throw new RangeError(`cases must be 1 or more, not ${cases}`);
  checkLayout(rom);
  return { routines, rom, port, cases, seed, exhaustive };
}

export function whyUnchecked(routine: RoutineName, { rom, port }: Settings): string | undefined {
  if (!port[routine]) return 'the port lacks it';
  const missing = missingVariables(routine, rom.layout);
  return missing.length > 0 ? `the layout does not name ${missing.join(', ')}` : undefined;
}

export function* batchesFor(routine: RoutineName, settings: Settings): Generator<Batch> {
  if (whyUnchecked(routine, settings)) return;
  const space = settings.exhaustive ? INPUT_SPACES[routine] : undefined;
  const [total, size] = space ? [space.size, WALKED_BATCH] : [settings.cases, SAMPLED_BATCH];
  for (let start = 0; start < total; start += size) {
    yield {
      routine,
      seed: settings.seed,
      exhaustive: space !== undefined,
      start,
      count: Math.min(size, total - start),
    };
  }
}

/** Takes a routine's batches in order. Those after the first with a mismatch do not count, and need not run. */
export class Ledger {
  readonly #routine: RoutineName;
  readonly #settings: Settings;
  #total: BatchResult | undefined;

  constructor(routine: RoutineName, settings: Settings) {
    this.#routine = routine;
    this.#settings = settings;
  }

  get hasFailed(): boolean {
    return this.#total?.report !== undefined;
  }

  add(next: BatchResult): void {
    const total = this.#total;
    if (this.hasFailed) return;
    this.#total = !total
      ? next
      : {
          ...next,
          cases: total.cases + next.cases,
          leastCycles: Math.min(total.leastCycles, next.leastCycles),
          mostCycles: Math.max(total.mostCycles, next.mostCycles),
          totalCycles: total.totalCycles + next.totalCycles,
          exits: total.exits.map((exit, offset) => exit | next.exits[offset]),
          provisos: total.provisos && next.provisos && mergeProvisos(total.provisos, next.provisos),
        };
  }

  get verdict(): RoutineVerdict {
    const name = this.#routine;
    const heading = { address: linkAddress(name), name };
    if (!this.#total) {
      const nothing = { cases: 0, mismatches: 0, instructionCoverage: 0, branchCoverage: 0, uncovered: [] };
      return { ...heading, status: 'unchecked', ...nothing, uncheckedBecause: whyUnchecked(name, this.#settings) };
    }
    const { cases, mismatches, leastCycles, mostCycles, totalCycles, exits, report } = this.#total;
    const provisos = report ? undefined : this.#total.provisos;
    return {
      ...heading,
      status: report ? 'failed' : provisos?.noise.length === 0 ? 'proved' : 'sampled',
      cases,
      mismatches,
      ...coverageOf(name, this.#settings.rom, exits),
      cycles: { least: leastCycles, mean: Math.round(totalCycles / cases), most: mostCycles },
      ...(provisos && { sampled: [...ALWAYS_SAMPLED, ...provisos.noise], fixed: provisos.fixed }),
      mismatch: report,
    };
  }
}

/** A verdict for each routine. */
export function verify(options: VerifyOptions = {}): RoutineVerdict[] {
  const settings = settle(options);
  return settings.routines.map((routine) => {
    const ledger = new Ledger(routine, settings);
    const twin = settings.port[routine];
    for (const batch of batchesFor(routine, settings)) {
      if (!twin || ledger.hasFailed) break;
      ledger.add(runBatch(batch, settings.rom, twin));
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
