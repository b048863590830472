/** What is certain about the 6502 before an instruction, on every path that leads to it within one subroutine. */

import { ANY_BYTE, type ByteSet, unionOf } from './byte-set.js';

export type IndexOrAccumulator = 'a' | 'x' | 'y';
export type TestedFlag = 'carry' | 'zero' | 'negative' | 'overflow';

export interface KnownByte {
  readonly values: ByteSet;
  /** It was loaded from `base` plus one of `indexes`. */
  readonly table?: { readonly base: number; readonly indexes: ByteSet };
}

export interface KnownState
  extends Readonly<Record<IndexOrAccumulator, KnownByte>>,
    Readonly<Partial<Record<TestedFlag, boolean>>> {
  /** Zero and negative tell of this register less `against`. After a comparison so does carry. */
  readonly tested?: { readonly register: IndexOrAccumulator; readonly against: number; readonly isComparison: boolean };
  /** The top of the stack, as far as the subroutine pushed it. */
  readonly pushed: readonly KnownByte[];
  /** Bytes taken from the caller's part of the stack. Nothing if paths disagree. */
  readonly pulled: number | undefined;
  /** The latest few stores, from which a computed jump may take its target. */
  readonly stored: readonly (readonly [address: number, byte: KnownByte])[];
}

export const UNKNOWN_BYTE: KnownByte = { values: ANY_BYTE };

export const ENTRY_STATE: KnownState = {
  a: UNKNOWN_BYTE,
  x: UNKNOWN_BYTE,
  y: UNKNOWN_BYTE,
  carry: undefined,
  zero: undefined,
  negative: undefined,
  overflow: undefined,
  tested: undefined,
  pushed: [],
  pulled: 0,
  stored: [],
};

const PARTS = Object.keys(ENTRY_STATE) as (keyof KnownState)[];

function joinBytes(old: KnownByte, next: KnownByte, widen: boolean): KnownByte {
  if (old === next || old === UNKNOWN_BYTE) return old;
  const values = unionOf(old.values, next.values);
  const [first, second] = [old.table, next.table];
  const indexes = first && second && first.base === second.base ? unionOf(first.indexes, second.indexes) : undefined;
  if (values === old.values && indexes === first?.indexes) return old;
  return widen ? UNKNOWN_BYTE : { values, table: first && indexes && { base: first.base, indexes } };
}

function sameOrNew<Item>(old: readonly Item[], next: readonly Item[]): readonly Item[] {
  return old.length === next.length && old.every((item, index) => item === next[index]) ? old : next;
}

function joinStores(old: KnownState['stored'], next: KnownState['stored'], widen: boolean): KnownState['stored'] {
  if (old === next || old.length === 0) return old;
  const stores = old.flatMap((store) => {
    const other = next.find(([address]) => address === store[0]);
    if (!other) return [];
    const byte = joinBytes(store[1], other[1], widen);
    return [byte === store[1] ? store : ([store[0], byte] as const)];
  });
  return sameOrNew(old, stores);
}

function isSameTest({ tested: first }: KnownState, { tested: second }: KnownState): boolean {
  return (
    first?.register === second?.register &&
    first?.against === second?.against &&
    first?.isComparison === second?.isComparison
  );
}

/** What holds on both paths: `old` itself, if that is all of it. To `widen` gives up on values that keep growing. */
export function joinStates(old: KnownState, next: KnownState, widen: boolean): KnownState {
  const flag = (name: TestedFlag): boolean | undefined => (old[name] === next[name] ? old[name] : undefined);
  const isLevel = old.pushed.length === next.pushed.length;
  const pushed = isLevel ? old.pushed.map((byte, index) => joinBytes(byte, next.pushed[index], widen)) : [];
  const joined: KnownState = {
    a: joinBytes(old.a, next.a, widen),
    x: joinBytes(old.x, next.x, widen),
    y: joinBytes(old.y, next.y, widen),
    carry: flag('carry'),
    zero: flag('zero'),
    negative: flag('negative'),
    overflow: flag('overflow'),
    tested: isSameTest(old, next) ? old.tested : undefined,
    pushed: sameOrNew(old.pushed, pushed),
    pulled: isLevel && old.pulled === next.pulled ? old.pulled : undefined,
    stored: joinStores(old.stored, next.stored, widen),
  };
  return PARTS.every((part) => joined[part] === old[part]) ? old : joined;
}
