/** What a walk of every input did not walk, from what the two sides were seen to read. */

import { STACK_PAGE } from '../../cpu/bus.js';
import { MEMORY_SIZE } from '../../cpu/cpu.js';
import { formatAddress } from '../../input/numbers.js';
import type { Footprint } from '../audit/footprint.js';
import { STATE_NAMES } from '../audit/register-use.js';
import { REGISTERS, registerLocation } from '../machine-state.js';
import type { Span } from '../spans.js';
import { addressesIn, contains } from '../spans.js';
import type { Subject } from '../subject.js';
import { namesAt } from '../subject.js';

export interface Provisos {
  /** Constants that a side read. */
  readonly fixed: readonly string[];
  /** Noise that a side read, which rules out a proof. */
  readonly noise: readonly string[];
}

const DECIMAL_FLAG: number = MEMORY_SIZE + STATE_NAMES.indexOf('D');

function inputLocations({ inputs }: Subject): number[] {
  return inputs.flatMap(({ places }) =>
    places.flatMap((place) => {
      if ('argument' in place) return [];
      if ('register' in place) return [registerLocation(place.register)];
      return addressesIn('pointer' in place ? { address: place.pointer, bytes: 2 } : place);
    }),
  );
}

export function provisosOf(subject: Subject, sides: readonly Footprint[]): Provisos {
  const inputs = inputLocations(subject);
  const symbols = namesAt(subject);
  const { constants = [] } = subject;
  const [fixed, noise] = [new Set<string>(), new Set<string>()];
  for (const location of sides.flatMap(({ locations }) => locations)) {
    const holds = (span: Span): boolean => contains(span, location);
    if (inputs.includes(location)) continue;
    if (location === DECIMAL_FLAG) fixed.add('decimal mode off');
    else (constants.some(holds) ? fixed : noise).add(symbols.find(holds)?.name ?? plainName(location));
  }
  for (const { regionsRead } of sides) for (const name of regionsRead) noise.add(`the rest of the ${name}`);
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
