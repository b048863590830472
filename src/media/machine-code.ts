/** The machine code that a medium puts into memory by itself, and where it is entered. */

import { MEMORY_SIZE } from '../cpu/bus.js';
import { isBlank, joined, wordAt } from './bytes.js';
import { trailerOf } from './cartridge.js';
import { UNDRIVEN } from './cartridge-banking.js';
import { cartridgeKind } from './cartridge-kinds.js';
import type { CartridgeMedium, DiskMedium, ExecutableMedium, Medium, Segment, TapeMedium } from './medium.js';
import { RECORD, RECORD_BYTES, RECORD_DATA_BYTES } from './tape-record.js';

export interface CodeEntry {
  readonly name: 'init' | 'run' | 'start' | 'boot';
  readonly address: number;
}

export interface LoadedSegment extends Segment {
  readonly name: string;
  /** Those that this segment sets. */
  readonly entries: readonly CodeEntry[];
}

const VECTORS = [
  { name: 'init', at: 0x02e2 },
  { name: 'run', at: 0x02e0 },
] as const;
const BOOT = { countAt: 1, loadAt: 2, initAt: 4, codeAt: 6, mostRecords: 256 };
const SLOTS = { start: 0x8000, end: 0xc000, step: 0x800 };

/** Empty if there is none. `bank` is for a cartridge, which is otherwise as at power-on. */
export function machineCodeOf(medium: Medium, bank?: number): LoadedSegment[] {
  if (medium.kind === 'executable') return executableCode(medium);
  if (medium.kind === 'cartridge') return cartridgeCode(medium, bank);
  if (medium.kind === 'disk') return diskCode(medium);
  return medium.kind === 'tape' ? tapeCode(medium) : [];
}

function executableCode({ segments }: ExecutableMedium): LoadedSegment[] {
  const memory = new Uint8Array(MEMORY_SIZE);
  return segments.map(({ address, bytes }, index) => {
    memory.set(bytes, address);
    const entries = VECTORS.filter(({ at }) => address <= at + 1 && at < address + bytes.length)
      .map(({ name, at }) => ({ name, address: wordAt(memory, at) }))
      .filter((entry) => entry.address !== 0);
    return { name: `segment ${index + 1}`, address, bytes, entries };
  });
}

function cartridgeCode({ type, rom }: CartridgeMedium, chosen?: number): LoadedSegment[] {
  const { banking } = cartridgeKind(type);
  const bank = chosen ?? banking.atPowerOn ?? 0;
  const shown: Segment[] = [];
  for (let address = SLOTS.start; address < SLOTS.end; address += SLOTS.step) {
    const offset = banking.offsetAt(bank, address) ?? UNDRIVEN;
    if (offset !== UNDRIVEN) shown.push({ address, bytes: rom.subarray(offset, offset + SLOTS.step) });
  }
  const bytes = joined(shown.map((block) => block.bytes));
  const trailer = trailerOf(bytes);
  const entries: CodeEntry[] = trailer ? [{ name: 'init', address: trailer.init }] : [];
  if (trailer?.isStarted && !trailer.isDiagnostic) entries.push({ name: 'start', address: trailer.start });
  const state = chosen === undefined ? 'ROM at power-on' : `ROM with bank ${chosen}`;
  return [{ name: banking.banks > 1 ? state : 'ROM', address: shown[0].address, bytes, entries }];
}

function diskCode(disk: DiskMedium): LoadedSegment[] {
  return bootCode('sector', (index) => disk.sector(index + 1)?.subarray(0, RECORD_DATA_BYTES));
}

function tapeCode({ isBootable, blocks }: TapeMedium): LoadedSegment[] {
  if (!isBootable) return [];
  const records = blocks.flatMap((block) =>
    'bytes' in block && block.bytes.length >= RECORD_BYTES ? [block.bytes] : [],
  );
  return bootCode('record', (index) => records[index]?.subarray(RECORD.data, RECORD.data + RECORD_DATA_BYTES));
}

/** The first record says how many there are, where they go and what to call once the boot code has run. */
function bootCode(unit: string, recordAt: (index: number) => Uint8Array | undefined): LoadedSegment[] {
  const first = recordAt(0);
  if (!first || isBlank(first)) return [];
  const count = first[BOOT.countAt] || BOOT.mostRecords;
  const records: Uint8Array[] = [];
  for (let next = recordAt(0); next && records.length < count; next = recordAt(records.length)) records.push(next);
  const address = wordAt(first, BOOT.loadAt);
  const entries: CodeEntry[] = [
    { name: 'boot', address: (address + BOOT.codeAt) % MEMORY_SIZE },
    { name: 'init', address: wordAt(first, BOOT.initAt) },
  ];
  const found = records.length < count ? `${records.length} of ` : '';
  const name = `${found}${count} boot ${unit}${count === 1 ? '' : 's'}`;
  return [{ name, address, bytes: joined(records).subarray(0, MEMORY_SIZE - address), entries }];
}
