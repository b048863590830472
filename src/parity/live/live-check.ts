/** Holds a port to the 6502 at every call of a running program. The first mismatch is thrown out of `advance`. */

import { OS_NAMES } from '../../firmware/os-names.js';
import { ProgramError } from '../../input/errors.js';
import { nameOf } from '../names.js';
import type { WholeCall } from '../recording/call.js';
import { CallCapture, type WatchedRun } from '../recording/call-capture.js';
import type { PendingCall } from '../recording/open-call.js';
import type { CallOutcome } from '../recording/outcome.js';
import { judgeCall } from '../replay/judge-call.js';
import { formatCallMismatch } from '../replay/mismatch-text.js';
import { type CallSite, functionForCall, particularFunction } from '../replay/port-lookup.js';
import { type LivePort, LiveTallies, NO_FUNCTION, routineAddresses } from './live-port.js';
import { LiveRules } from './live-rules.js';

const WHY_LOST = { unreturned: 'it did not return', long: 'it ran too long to be followed' } as const;

export class LiveCheck {
  /** For the run's `usr` observer. */
  readonly usr: CallCapture;
  readonly tallies: LiveTallies = new LiveTallies();
  readonly #port: LivePort;
  readonly #rules: LiveRules;
  readonly #stopFollowing: (() => void) | undefined;

  constructor(run: WatchedRun, port: LivePort) {
    this.#port = port;
    this.usr = new CallCapture(run, {
      wants: () => true,
      take: (call) => this.#check(call),
      lost: (call, why) => this.#lose(call, WHY_LOST[why]),
    });
    this.#rules = new LiveRules(this.usr.usrReturns, port.exempt ?? []);
    const named = new Set(routineAddresses(port.exports));
    const accepts = (address: number, kind: CallSite['kind']): boolean =>
      particularFunction(port.exports, { address, kind }) !== undefined;
    this.#stopFollowing = named.size > 0 ? this.usr.follow({ named, takesAll: false, accepts }) : undefined;
  }

  /** The calls that are still open are counted as unchecked. */
  finish(): void {
    this.#stopFollowing?.();
    this.usr.abandon();
  }

  #lose({ address, opening }: PendingCall, why: string): void {
    this.tallies.count({ address, kind: opening.kind }, undefined, why);
  }

  #check(call: WholeCall): void {
    const { named, symbols = [] } = this.#port;
    const { number, address, line, args } = call;
    const site = { address, kind: call.state.kind, line };
    const known = site.kind === 'usr' ? named?.follow(call) : undefined;
    const { disagreement, uncheckedBecause } = this.#judge(call, site, known);
    const name = known ?? nameOf(symbols, address);
    this.tallies.count(site, name, disagreement ? 'it differs' : uncheckedBecause);
    if (!disagreement) return;
    const names = [...symbols, ...OS_NAMES];
    const differences = disagreement.differences.map((each) => ({ ...each, name: nameOf(names, each.address) }));
    const mismatch = { call: number, line, args, ...disagreement, differences };
    throw new ProgramError(formatCallMismatch({ ...site, name }, mismatch));
  }

  #judge(call: WholeCall, site: CallSite, known: string | undefined): CallOutcome {
    const { exports, named, guard = (work) => work() } = this.#port;
    const byName = known !== undefined && !particularFunction(exports, site) && named?.replay(call, known, guard);
    if (byName) return byName;
    const port = functionForCall(exports, site);
    if (!port) return { uncheckedBecause: NO_FUNCTION };
    return judgeCall(call, port, { guard, rules: this.#rules.for(call.state) });
  }
}
