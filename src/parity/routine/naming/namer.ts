/** Chooses the name for an address: the names file's, a label's, the system's, or else one that is made up. */

import { OS_NAMES } from '../../../firmware/os-names.js';
import { hexDigits } from '../../../input/numbers.js';
import type { NamedSpan } from '../../names.js';
import { contains, type Span } from '../../spans.js';
import { CPU_FIELDS } from '../recorded-routine.js';
import { Identifiers } from './identifiers.js';
import type { DeclaredNames } from './names-file.js';

/** The floating-point package's part of page zero, which a program that does not use it takes for its own. */
export const FLOAT_VARIABLES: Span = { address: 0xd4, bytes: 0x2c };

export class Namer {
  readonly systemNames: readonly NamedSpan[];
  readonly #identifiers: Identifiers;
  readonly #labels: ReadonlyMap<number, string>;
  readonly #routines: Map<number, string>;

  /** `floatBytes` is how much of the floating-point package's part of page zero keeps the system's names. */
  constructor(names: DeclaredNames, labels: readonly NamedSpan[], floatBytes: number) {
    const declared = [...names.routines, ...names.variables].map(({ name }) => name);
    this.#identifiers = new Identifiers([...CPU_FIELDS, ...declared]);
    this.#labels = new Map(labels.toReversed().map(({ address, name }) => [address, name]));
    this.#routines = new Map(names.routines.map(({ address, name }) => [address, name]));
    const floatEnd = FLOAT_VARIABLES.address + floatBytes;
    this.systemNames = OS_NAMES.flatMap(({ name, address, bytes }) => {
      const kept = contains(FLOAT_VARIABLES, address) ? Math.min(bytes, floatEnd - address) : bytes;
      return kept > 0 ? { name, address, bytes: kept } : [];
    });
  }

  /** `isFirst` of the routines at the address, which alone gets the user's name as it stands. */
  forCode(address: number, madeUp: string, isFirst: boolean): string {
    const declared = this.#routines.get(address);
    if (declared !== undefined && isFirst) return declared;
    return this.#identifiers.take(declared ?? this.#labels.get(address) ?? madeUp);
  }

  /** A made-up name is the role and the address, such as `pointerCB` or `table06D0`. */
  forData(address: number, role: string): string {
    const system = this.systemNames.find((span) => contains(span, address));
    const offset = address - (system?.address ?? address);
    const known = this.#labels.get(address) ?? (system && (offset > 0 ? `${system.name}_${offset}` : system.name));
    return this.#identifiers.take(known ?? `${role}${hexDigits(address, address > 0xff ? 4 : 2)}`);
  }
}
