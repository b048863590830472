/** The dasm assembler, with the checks that its npm wrapper leaves out. */

import { createRequire } from 'node:module';
import type { IDasmResult, IOptions } from 'dasm';

// A CommonJS module whose default export each TypeScript loader unwraps differently.
const dasm: (source: string, options: IOptions) => IDasmResult = createRequire(import.meta.url)('dasm').default;

export interface Segment {
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface Assembly {
  readonly segments: Segment[];
  readonly symbols: Map<string, number>;
}

const SEGMENTED_OUTPUT = 2;
const SEGMENT_HEADER_BYTES = 4;

export function assemble(source: string): Assembly {
  // The wrapper's listing parser writes a warning to the console for every line.
  const result = dasm(` list off\n${source}\n`, { format: SEGMENTED_OUTPUT });
  // It reports success on an undefined symbol, so the messages count too.
  const complaints = result.output.filter((line) => !/^(Complete\.)?$/.test(line.trim()));
  if (!result.success || result.exitStatus !== 0 || complaints.length > 0) {
    throw new Error(`dasm failed:\n${complaints.join('\n')}`);
  }
  return {
    segments: splitSegments(result.data),
    symbols: readSymbols(result.symbolsRaw ?? ''),
  };
}

/** The wrapper's own reading takes the first digit of an address from $F000 up for a prefix. */
function readSymbols(table: string): Map<string, number> {
  const rows = table.matchAll(/^(\S+) +([0-9a-f]{4,}) /gm);
  return new Map(Array.from(rows, ([, name, digits]) => [name, Number.parseInt(digits, 16)]));
}

function splitSegments(data: Uint8Array): Segment[] {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const segments: Segment[] = [];
  for (let at = 0; at < data.length; ) {
    const start = at + SEGMENT_HEADER_BYTES;
    const end = start + view.getUint16(at + 2, true);
    segments.push({ address: view.getUint16(at, true), bytes: data.slice(start, end) });
    at = end;
  }
  return segments;
}
