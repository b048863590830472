/**
 * The contract's part of the parity rule, for a program that is still running. With no recording to infer a contract
 * from, each call is held to what its own callers go on to use.
 */

import type { CallState } from '../recording/call.js';
import type { CallRules } from '../replay/expectation.js';
import { isEnding, Liveness } from '../routine/contract/liveness.js';
import { ALL_FIELDS, fieldsIn } from '../routine/fields.js';
import type { Span } from '../spans.js';

export class LiveRules {
  readonly #liveness: Liveness;
  readonly #exempt: readonly Span[];

  /** `usrReturns` grows as the run goes on. */
  constructor(usrReturns: ReadonlySet<number>, exempt: readonly Span[]) {
    this.#liveness = new Liveness(usrReturns);
    this.#exempt = exempt;
  }

  for(state: CallState): CallRules {
    return { liveAtExit: fieldsIn(this.#liveAfter(state)), exempt: this.#exempt };
  }

  #liveAfter(state: CallState): number {
    if (state.kind === 'jsr') return this.#liveness.after(state);
    return state.kind === 'usr' || isEnding(state.exit.pc) ? 0 : ALL_FIELDS;
  }
}
