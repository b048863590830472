/** What the loader carries: the block and the tables, as string constants. */

import { EOL, SPACE } from '../../firmware/atascii.js';
import { RAM_END } from '../../firmware/locations.js';
import { type RomSet, usualLoadAddress } from '../routines/rom-set.js';
import { MOVER } from './sources.generated.js';
import type { Values } from './template.js';

export type ExportMedium = 'disk' | 'tape';

/** Short enough that a listed line fits the editor's three rows. */
const BYTES_PER_LINE = 90;
const QUOTE = 0x22;
/** A key in CH saves the player pressing one when the tape beeps. */
const CHAINS: Readonly<Record<ExportMedium, string>> = { disk: 'RUN "D:MAIN.BAS"', tape: 'POKE 764,12:RUN "C:"' };

/** A constant cannot hold a quote or an end of line, so those are put in afterwards. */
function assignments(name: string, bytes: Uint8Array): string[] {
  const isAwkward = (byte: number): boolean => byte === QUOTE || byte === EOL;
  const tame = bytes.map((byte) => (isAwkward(byte) ? SPACE : byte));
  const constants = Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) => {
    const start = line * BYTES_PER_LINE;
    return `${name}(${start + 1})="${String.fromCharCode(...tame.subarray(start, start + BYTES_PER_LINE))}"`;
  });
  const patches = [...bytes].flatMap((byte, index) =>
    isAwkward(byte) ? [`${name}(${index + 1},${index + 1})=CHR$(${byte})`] : [],
  );
  return [...constants, ...patches];
}

export function loaderValues(rom: RomSet, medium: ExportMedium): Values {
  const files = Object.entries(rom.layout.files).flatMap(([name, address]) => [
    ...assignments('B$', rom.files[name]),
    `U=USR(ADR(COPY$),ADR(B$),${address},LEN(B$))`,
  ]);
  return {
    blockPages: (RAM_END - usualLoadAddress(rom)) / 256,
    moverBytes: MOVER.length,
    largestPart: Math.max(...[rom.block, ...Object.values(rom.files)].map(({ length }) => length)),
    mover: { ...assignments('COPY$', MOVER) },
    block: { ...assignments('B$', rom.block) },
    files: { ...files },
    chain: { 0: CHAINS[medium] },
  };
}
