/** A ROM set's block, or one routine of it, as source: named from the layout, and headed from the contracts. */

import type { Instruction } from '../../cpu/disassemble.js';
import { type Listing, listCode } from '../../cpu/listing/listing.js';
import { covers, type ListingSymbol } from '../../cpu/listing/program.js';
import { osNamesAround } from '../../firmware/os-names.js';
import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import type { Span } from '../../parity/spans.js';
import { ROUTINE_NAMES, type RoutineName } from './contracts/contract.js';
import type { Field } from './contracts/fields.js';
import { CONTRACTS, routineTitle } from './contracts/index.js';
import { type RomSet, usualLoadAddress } from './rom-set.js';
import { symbolsOf } from './symbols.js';

export interface BlockListingOptions {
  /** Only this routine. */
  readonly routine?: RoutineName;
  /** Only these addresses, which must lie in the block. */
  readonly part?: Span;
  /** Where the block lies, if not where the loader puts it. */
  readonly address?: number;
  /** Code that no link entry leads to. */
  readonly entries?: readonly number[];
  /** The user's own names, which win over the layout's. */
  readonly symbols?: readonly ListingSymbol[];
  /** False leaves out Atari's names. */
  readonly osNames?: boolean;
}

function headerOf(name: RoutineName): string[] {
  const { summary, inputs, outputs, calls } = CONTRACTS[name];
  const list = (words: readonly string[]): string => words.join(', ') || 'nothing';
  const fields = (all: readonly Field[]): string => list(all.map((field) => field.name));
  return [
    `${routineTitle(name)}: ${summary[0].toLowerCase()}${summary.slice(1)}`,
    `  In    ${fields(inputs)}`,
    `  Out   ${fields(outputs)}`,
    `  Calls ${list(calls)}`,
  ];
}

export function listBlock(rom: RomSet, options: BlockListingOptions = {}): Listing {
  const { block, layout } = rom;
  const { routine, address = usualLoadAddress(rom), entries = [], symbols = [], osNames = true } = options;
  const codeOf = (name: RoutineName): Span => ({
    address: address + layout.entries[name].offset,
    bytes: layout.entries[name].bytes,
  });
  if (routine && codeOf(routine).bytes === 0) {
    throw new InputError(`the layout gives ${routine} no bytes: set its length, or list the whole block`);
  }
  const routines = ROUTINE_NAMES.map((name) => ({ name, ...codeOf(name), isRoutine: true }));
  // Routines may keep different temporaries in one place.
  const temporaries = ROUTINE_NAMES.flatMap((owner) =>
    Object.entries(layout.entries[owner].temporaries).map(([name, span]) => ({
      name,
      ...span,
      suits: (user: Instruction) => covers(codeOf(owner), user.address),
    })),
  );
  return listCode({
    bytes: block,
    address,
    // Wherever a call through the link block can lead.
    entries: [...routines.map((each) => each.address), ...entries],
    title: [`${routine ? routineTitle(routine) : 'The block'} of the ROM set ${quoted(layout.name)}`],
    symbols: [
      ...symbols,
      ...routines,
      ...temporaries,
      ...symbolsOf(layout, address),
      ...(osNames ? osNamesAround(address, block.length) : []),
    ],
    jumps: new Set(layout.jumps.map((offset) => address + offset)),
    headers: new Map(routines.map((each) => [each.address, headerOf(each.name)])),
    part: routine ? codeOf(routine) : options.part,
  });
}
