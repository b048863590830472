/**
 * The parity rule: from the same state, the 6502 and the port must leave every location equal, but for those that are
 * exempt. It judges a generated case and a recorded call alike. Only what either side wrote can differ.
 */

/** `Value` takes in `undefined` where a recording may not say what a byte held. */
export interface Outcomes<Value> {
  /** Each location that either side wrote, once. The first `count` are valid. */
  readonly written: { readonly locations: ArrayLike<number>; readonly count: number };
  before(location: number): Value;
  emulated(location: number): Value;
  native(location: number): Value;
  isExempt(location: number): boolean;
}

export interface Divergence<Value> {
  readonly location: number;
  readonly before: Value;
  readonly emulated: Value;
  readonly native: Value;
}

/** In order of location. Nothing if the two sides agree. */
export function divergencesOf<Value>(outcomes: Outcomes<Value>): Divergence<Value>[] | undefined {
  const { locations, count } = outcomes.written;
  let found: Divergence<Value>[] | undefined;
  for (let index = 0; index < count; index++) {
    const location = locations[index];
    const emulated = outcomes.emulated(location);
    const native = outcomes.native(location);
    if (emulated === native || outcomes.isExempt(location)) continue;
    found ??= [];
    found.push({ location, before: outcomes.before(location), emulated, native });
  }
  return found?.sort((first, second) => first.location - second.location);
}
