/** Applies the parity rule to the memory that the two sides wrote. */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import { divergencesOf, type Outcomes } from '../parity-rule.js';
import type { ByteMap } from '../recording/call.js';
import type { ByteDifference } from '../recording/outcome.js';
import { contains, type Span } from '../spans.js';
import { type AccessLog, DECLARED_SCRATCH } from './access-log.js';
import type { CaseStage } from './stage.js';

const NO_DIFFERENCES: readonly ByteDifference[] = [];

export class MemoryComparison implements Outcomes<number | undefined> {
  /** The stack is exempt up to this pointer. */
  stackTop = 0;
  exempt: readonly Span[] = [];
  readonly written: AccessLog;
  readonly #stage: CaseStage;
  #writtenSoFar: ByteMap | undefined;

  constructor(stage: CaseStage, log: AccessLog) {
    this.#stage = stage;
    this.written = log;
  }

  /** At the end of the call, or at a visit, given what the 6502 had written by then. */
  differences(writtenSoFar?: ByteMap): readonly ByteDifference[] {
    this.#writtenSoFar = writtenSoFar;
    const differences = divergencesOf(this)?.map(({ location, before, emulated, native }) => ({
      address: location,
      before,
      recorded: emulated,
      port: native,
    }));
    return differences ?? NO_DIFFERENCES;
  }

  before(location: number): number | undefined {
    const isKept = location < MEMORY_SIZE && this.#stage.isRam(location) && this.#stage.isKnown(location);
    return isKept ? this.written.before[location] : undefined;
  }

  emulated(location: number): number | undefined {
    if (this.#writtenSoFar) return this.#writtenSoFar.get(location) ?? this.before(location);
    const { emulated } = this.written;
    return location < MEMORY_SIZE && emulated.hasWritten(location) ? emulated.written[location] : this.before(location);
  }

  native(location: number): number | undefined {
    const { port } = this.written;
    return location < MEMORY_SIZE && port.hasWritten(location) ? port.written[location] : this.before(location);
  }

  isExempt(location: number): boolean {
    if (location >= STACK_PAGE && location <= STACK_PAGE + this.stackTop) return true;
    if ((this.written.marks[location] & DECLARED_SCRATCH) !== 0) return true;
    return this.exempt.length > 0 && this.exempt.some((span) => contains(span, location));
  }
}
