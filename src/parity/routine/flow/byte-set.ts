/** The values that a byte may hold, in rising order. Every value is always `ANY_BYTE` itself, so `===` finds it. */

export type ByteSet = readonly number[];

export const ANY_BYTE: ByteSet = Array.from({ length: 0x100 }, (_, value) => value);

const marks = new Uint8Array(ANY_BYTE.length);
const mappedFromAny = new Map<number, ByteSet>();

export function byteSetOf(values: readonly number[]): ByteSet {
  if (values.length === 1) return [values[0] & 0xff];
  marks.fill(0);
  for (const value of values) marks[value & 0xff] = 1;
  return keepBytes(ANY_BYTE, (value) => marks[value] === 1);
}

export function keepBytes(set: ByteSet, test: (value: number) => boolean): ByteSet {
  const kept = set.filter(test);
  return kept.length === set.length ? set : kept;
}

/** Most sets are of every value, so what is made of that one is remembered under `key`, which must stand for `make`. */
export function derivedSet(set: ByteSet, key: number, make: (set: ByteSet) => ByteSet): ByteSet {
  if (set !== ANY_BYTE) return make(set);
  const made = mappedFromAny.get(key) ?? make(set);
  mappedFromAny.set(key, made);
  return made;
}

/** `first` itself, if `second` adds nothing to it. */
export function unionOf(first: ByteSet, second: ByteSet): ByteSet {
  if (first === second || first === ANY_BYTE) return first;
  if (second === ANY_BYTE) return second;
  const union = byteSetOf([...first, ...second]);
  return union.length === first.length ? first : union;
}

/** True or false if the test says the same of every value. */
export function agreedBy(set: ByteSet, test: (value: number) => boolean): boolean | undefined {
  const first = test(set[0]);
  return set.every((value) => test(value) === first) ? first : undefined;
}
