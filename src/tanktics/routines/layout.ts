/** Where one build keeps each routine and variable. `layout-file.ts` reads and writes it as `layout.json`. */

import type { Span } from '../../parity/spans.js';
import type { RoutineName } from './contracts/contract.js';
import type { Variable } from './variables.js';

/** What `import` saw a routine's own instructions do, for the owner to name. Nothing else reads it. */
export interface Seen {
  readonly runs: number;
  /** Addresses as `$0600` or `$0600-$0603`, or `map` or `screen`. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** What BASIC read of those writes. */
  readonly peeked: readonly string[];
}

export interface Entry {
  /** From the start of the block, which is the map. */
  readonly offset: number;
  readonly bytes: number;
  readonly temporaries: Readonly<Record<string, Span>>;
  readonly seen?: Seen;
}

export interface Layout {
  readonly name: string;
  readonly entries: Readonly<Record<RoutineName, Entry>>;
  /** A build need not name them all. */
  readonly variables: Readonly<Partial<Record<Variable, number>>>;
  /** Constants that any routine may read. */
  readonly tables: Readonly<Record<string, Span>>;
  /** Files that must be in memory before the first call, and their addresses. */
  readonly files: Readonly<Record<string, number>>;
  /** Offsets in the block of branches that stand for jumps, and so never fall through. */
  readonly jumps: readonly number[];
}
