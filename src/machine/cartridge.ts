/** A cartridge in its slot. */

import { UNDRIVEN } from '../media/cartridge-banking.js';
import { cartridgeKind } from '../media/cartridge-kinds.js';
import type { CartridgeMedium } from '../media/medium.js';
import { BLOCK_BYTES, blocksOf, type Cartridge } from './memory-map.js';

export function cartridgeOf({ type, rom }: CartridgeMedium): Cartridge {
  const { banking } = cartridgeKind(type);
  const blocks = blocksOf(rom);
  const undriven = new Uint8Array(BLOCK_BYTES).fill(0xff);
  return {
    bank: banking.atPowerOn ?? 0,
    blockAt(address) {
      const offset = banking.offsetAt(this.bank, address);
      if (offset === undefined) return undefined;
      return offset === UNDRIVEN ? undriven : blocks[Math.floor(offset / BLOCK_BYTES)];
    },
    access(address, value) {
      this.bank = banking.next(this.bank, address & 0xff, value);
    },
  };
}
