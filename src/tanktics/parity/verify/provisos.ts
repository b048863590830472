/** What a walk of every input did not walk, from what the two sides were seen to read. */

import { STACK_PAGE } from '../../../cpu/bus.js';
import { MEMORY_SIZE } from '../../../cpu/cpu.js';
import { formatAddress } from '../../../input/numbers.js';
import { addressesIn } from '../../routines/clobbers.js';
import type { RoutineName } from '../../routines/contracts/contract.js';
import { CONTRACTS } from '../../routines/contracts/index.js';
import type { Span } from '../../routines/layout.js';
import { constantSpans, type Rig, usualLoadAddress } from '../../routines/rom-set.js';
import { symbolsOf } from '../../routines/symbols.js';
import { REGISTERS } from '../../routines/variables.js';
import type { Footprint } from '../footprint.js';
import { STATE_NAMES } from '../register-use.js';

export interface Provisos {
  /** Constants that a side read. */
  readonly fixed: readonly string[];
  /** Noise that a side read, which rules out a proof. */
  readonly noise: readonly string[];
}

/** Every walk samples these, and its row says so. */
export const ALWAYS_SAMPLED: readonly string[] = ['load address', 'stack pointer'];
const DECIMAL_FLAG: number = MEMORY_SIZE + STATE_NAMES.indexOf('D');

export function provisosOf(routine: RoutineName, { rom, workspace }: Rig, sides: readonly Footprint[]): Provisos {
  const inputs = CONTRACTS[routine].inputs.flatMap(({ storage }) =>
    storage.flatMap((part) =>
      addressesIn('pointer' in part ? { address: workspace.locate(part.pointer), bytes: 2 } : workspace.spanOf(part)),
    ),
  );
  const symbols = symbolsOf(rom.layout, usualLoadAddress(rom));
  const constants = constantSpans(rom);
  const [fixed, noise] = [new Set<string>(), new Set<string>()];
  for (const location of sides.flatMap(({ locations }) => locations)) {
    const holds = ({ address, bytes }: Span): boolean => location >= address && location < address + bytes;
    if (inputs.includes(location)) continue;
    if (location === DECIMAL_FLAG) fixed.add('decimal mode off');
    else (constants.some(holds) ? fixed : noise).add(symbols.find(holds)?.name ?? plainName(location));
  }
  if (sides.some(({ hasReadRestOfMap }) => hasReadRestOfMap)) noise.add('the rest of the map');
  return { fixed: [...fixed], noise: [...noise] };
}

export function mergeProvisos(first: Provisos, second: Provisos): Provisos {
  return {
    fixed: [...new Set([...first.fixed, ...second.fixed])],
    noise: [...new Set([...first.noise, ...second.noise])],
  };
}

function plainName(location: number): string {
  const state = location - MEMORY_SIZE;
  if (state >= 0) return `${state < REGISTERS.length ? 'register' : 'flag'} ${STATE_NAMES[state]}`;
  return location >> 8 === STACK_PAGE >> 8 ? 'the free stack' : formatAddress(location);
}
