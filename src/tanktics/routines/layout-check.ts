/** Refuses a layout under which no call could be set up, so that every command says the same of it. */

import { RAM_END } from '../../firmware/locations.js';
import { InputError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import { printable } from '../../input/text.js';
import type { NamedSpan } from '../../parity/names.js';
import { overlap } from '../../parity/spans.js';
import { LINK_BLOCK, LINK_ENTRY_BYTES, ROUTINE_NAMES, type RoutineName } from './contracts/contract.js';
import { CONTRACTS } from './contracts/index.js';
import type { Layout } from './layout.js';
import { type RomSet, usualLoadAddress } from './rom-set.js';
import { dataSymbolsOf } from './symbols.js';

function refuse(span: NamedSpan, where: string): never {
  const place = `${formatAddress(span.address)}, ${span.bytes} byte${span.bytes === 1 ? '' : 's'}`;
  throw new InputError(`layout.json puts ${printable(span.name)} (${place}) ${where}`);
}

function inputSpans(routine: RoutineName, { variables }: Layout): NamedSpan[] {
  return CONTRACTS[routine].inputs
    .flatMap(({ storage }) => storage)
    .flatMap((part) => {
      if ('register' in part) return [];
      const { variable, start, bytes } = 'pointer' in part ? { variable: part.pointer, start: 0, bytes: 2 } : part;
      const address = variables[variable];
      return address === undefined ? [] : [{ name: variable, address: address + start, bytes }];
    });
}

export function checkLayout(rom: RomSet): void {
  const { layout, files, block } = rom;
  const loaded = Object.entries(layout.files).map(([name, address]) => ({ name, address, bytes: files[name].length }));
  const code = { address: usualLoadAddress(rom), bytes: block.length };
  const links = { address: LINK_BLOCK, bytes: LINK_ENTRY_BYTES * ROUTINE_NAMES.length };
  for (const span of [...dataSymbolsOf(layout), ...loaded]) {
    if (span.address + span.bytes > RAM_END) refuse(span, 'past the end of RAM');
    if (overlap(span, code)) refuse(span, `over the block, which is loaded at ${formatAddress(code.address)}`);
  }
  for (const routine of ROUTINE_NAMES) {
    const inputs = inputSpans(routine, layout);
    for (const span of inputs) {
      if (overlap(span, links)) refuse(span, 'over the link block');
      const other = inputs.find((each) => each.name !== span.name && overlap(each, span));
      if (other) refuse(span, `over ${other.name}, but ${routine} takes both`);
    }
  }
}
