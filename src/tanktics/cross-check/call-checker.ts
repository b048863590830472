/** Compares the USR calls of players of one game: their order, their lines, and the variables that they leave. */

import { formatByte } from '../../input/numbers.js';
import { nameOrAddress } from '../../parity/names.js';
import { addressesIn } from '../../parity/spans.js';
import { clobbersOf, parametersOf, variableAddresses } from '../routines/clobbers.js';
import { linkAddress, ROUTINE_NAMES } from '../routines/contracts/contract.js';
import { routineTitle } from '../routines/contracts/index.js';
import { type RomSet, usualLoadAddress } from '../routines/rom-set.js';
import { symbolsOf } from '../routines/symbols.js';
import { VARIABLE_BYTES, VARIABLES } from '../routines/variables.js';
import type { LoggedCall, Player } from './players.js';

function describe(call: LoggedCall | undefined): string {
  if (!call) return 'makes no further call';
  const routine = ROUTINE_NAMES.find((name) => linkAddress(name) === call.address);
  return `calls ${routine ? routineTitle(routine) : call.address} from line ${call.line}`;
}

export class CallChecker {
  /** Every byte of every variable. */
  readonly addresses: readonly number[];
  readonly #rom: RomSet;
  /** A clobbered byte means nothing until it is next an input or output. Both are indexed as `addresses` is. */
  readonly #isMeaningless: Uint8Array;
  readonly #effects = new Map<number, { clobbered: number[]; defined: number[] }>();

  constructor(rom: RomSet) {
    const { layout } = rom;
    this.#rom = rom;
    this.addresses = VARIABLES.flatMap((name) => {
      const address = layout.variables[name];
      return address === undefined ? [] : addressesIn({ address, bytes: VARIABLE_BYTES[name] });
    });
    this.#isMeaningless = new Uint8Array(this.addresses.length);
    const indexes = (addresses: number[]): number[] =>
      addresses.map((address) => this.addresses.indexOf(address)).filter((index) => index >= 0);
    for (const name of ROUTINE_NAMES) {
      const effect = {
        clobbered: indexes(clobbersOf(name, layout)),
        defined: indexes(variableAddresses(parametersOf(name), layout)),
      };
      this.#effects.set(linkAddress(name), effect);
    }
  }

  /** Gives the first difference since the last check, and empties the logs. */
  check(reference: Player, others: readonly Player[]): string | undefined {
    const players = [reference, ...others];
    const count = Math.max(...players.map(({ calls }) => calls.length));
    for (let number = 0; number < count; number++) {
      const { clobbered = [], defined = [] } = this.#effects.get(reference.calls[number]?.address) ?? {};
      for (const index of clobbered) this.#isMeaningless[index] = 1;
      for (const index of defined) this.#isMeaningless[index] = 0;
      for (const other of others) {
        const difference = this.#difference(reference, other, number);
        if (difference) return difference;
      }
    }
    for (const { calls } of players) calls.length = 0;
    return undefined;
  }

  #difference(reference: Player, other: Player, number: number): string | undefined {
    const [expected, actual] = [reference.calls[number], other.calls[number]];
    if (expected?.address !== actual?.address || expected?.line !== actual?.line) {
      return `${other.name} ${describe(actual)}, but ${reference.name} ${describe(expected)}`;
    }
    for (let index = 0; expected && index < this.addresses.length; index++) {
      if (expected.values[index] === actual.values[index] || this.#isMeaningless[index]) continue;
      const name = nameOrAddress(symbolsOf(this.#rom.layout, usualLoadAddress(this.#rom)), this.addresses[index]);
      const [theirs, ours] = [actual, expected].map(({ values }) => formatByte(values[index]));
      return `${other.name} ${describe(actual)} and has ${name} ${theirs} after it, but ${reference.name} has ${ours}`;
    }
    return undefined;
  }
}
