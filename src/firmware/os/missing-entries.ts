/** Names the parts of the operating system, DOS and the BASIC cartridge that machine code may jump to in vain. */

import { formatAddress } from '../../input/numbers.js';
import { RAM_END } from '../locations.js';
import { OS_NAMES } from '../os-names.js';
import { BREAK_HANDLER } from '../power-up.js';
import { DOS_INITIALISE, DOS_MENU, MEMO_PAD } from './boot.js';

const CARTRIDGE_END = 0xc000;
const FLOAT_ROM = 0xd800;
const FLOAT_ROM_END = 0xe000;

const OTHER_NAMES = new Map([
  [DOS_MENU, "DOS's menu, through DOSVEC"],
  [DOS_INITIALISE, "DOS's initialisation, through DOSINI"],
  [MEMO_PAD, 'the memo pad, through DOSVEC'],
  [RAM_END, "BASIC's cold start"],
  [0xa04d, "BASIC's warm start"],
  [0xe47a, 'RBLOKV'],
  [0xe47d, 'CSOPIV'],
  [0xf2b0, "the XL operating system's put-character routine"],
]);

/** Ends a sentence about machine code that stopped at `address`, unless it is no part of the system. */
export function describeMissingEntry(address: number): string | undefined {
  const name = OTHER_NAMES.get(address) ?? romName(address);
  return name && `went to ${name} (${formatAddress(address)}), which is not emulated`;
}

function romName(address: number): string | undefined {
  if (address < RAM_END || address === BREAK_HANDLER) return undefined;
  if (address < CARTRIDGE_END) return 'a routine inside the BASIC cartridge';
  const symbol = OS_NAMES.find((candidate) => candidate.address === address);
  if (symbol) return symbol.name;
  if (address < FLOAT_ROM) return 'an address with no memory';
  return `a routine inside the ${address < FLOAT_ROM_END ? 'floating-point package' : 'operating system'}`;
}
