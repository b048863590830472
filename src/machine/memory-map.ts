/**
 * What answers at each address. `memory` is the 64 KiB as the 6502 now sees them, so a read is one look-up; switching
 * a bank copies the blocks that change in and out of it.
 */

import { MEMORY_SIZE } from '../cpu/bus.js';
import { TRAP_SHIFT } from '../cpu/cycle-bus.js';
import type { Model } from './models.js';
import { HARDWARE_END, HARDWARE_START } from './registers.js';

/** The smallest piece that anything switches. */
export const BLOCK_BYTES: number = 0x800;

/** In `guards`, and in `writeTraps`. */
export const WRITE_PROTECTED: number = 1;
/** In `writeTraps`: ANTIC is about to read here, or an indexed write here first reads from the hardware. */
export const LIST_TRAP: number = 2;
export const GRAPHICS_TRAP: number = 4;
export const FONT_TRAP: number = 8;
export const PAST_HARDWARE_TRAP: number = 16;

export interface Cartridge {
  /** The BLOCK_BYTES of ROM that it shows at an address in $8000-$BFFF, if any. The same bank gives the same object. */
  blockAt(address: number): Uint8Array | undefined;
  /** An access to $D500-$D5FF. `value` is given for a write. */
  access(address: number, value?: number): void;
  /** All that `access` has changed. */
  bank: number;
}

export interface Roms {
  /** Ends at $FFFF: 10 KiB for the 800, or 16 KiB for the XL and XE. */
  readonly os: Uint8Array;
  /** 8 KiB: a cartridge in the 800, unless another has the slot, and built into the others. */
  readonly basic?: Uint8Array;
  readonly cartridge?: Cartridge;
}

const BLOCKS = MEMORY_SIZE / BLOCK_BYTES;
const PAGES_PER_BLOCK = BLOCK_BYTES >> 8;
const BANK_START = 0x4000;
const BANK_BYTES = 0x4000;
const SELF_TEST = 0x5000;
const CARTRIDGE_START = 0x8000;
const BASIC_START = 0xa000;
const CARTRIDGE_END = 0xc000;

/** Port B's bits. All but the first work when they are 0. */
const OS_ON = 0x01;
const BASIC_OFF = 0x02;
const CPU_BANK_OFF = 0x10;
const ANTIC_BANK_OFF = 0x20;
const SELF_TEST_OFF = 0x80;

/** Where nothing answers. */
const PULLED_UP = new Uint8Array(BLOCK_BYTES).fill(0xff);

export function blocksOf(bytes: Uint8Array): Uint8Array[] {
  return Array.from({ length: bytes.length / BLOCK_BYTES }, (_, index) =>
    bytes.subarray(index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES),
  );
}

export class MemoryMap {
  readonly memory: Uint8Array = new Uint8Array(MEMORY_SIZE);
  /** By page. */
  readonly guards: Uint8Array = new Uint8Array(0x100);
  /** By cell: why a write there is more than a change to `memory`. */
  readonly writeTraps: Uint8Array = new Uint8Array(MEMORY_SIZE >> TRAP_SHIFT).fill(
    PAST_HARDWARE_TRAP,
    HARDWARE_END >> TRAP_SHIFT,
    (HARDWARE_END + 0x100) >> TRAP_SHIFT,
  );
  readonly cartridge: Cartridge | undefined;
  readonly #model: Model;
  /** The main RAM and then the extra banks. What is now in `memory` is out of date here. */
  readonly #ram: Uint8Array;
  readonly #ramBlocks: Uint8Array[];
  readonly #osBlocks: Uint8Array[];
  readonly #basicBlocks: Uint8Array[];
  readonly #windows = blocksOf(this.memory);
  /** The block that each window shows. */
  readonly #shown: Uint8Array[];
  #portB = 0xff;
  /** How far into `#ram` ANTIC's view of the banked region lies, if it is not the 6502's. */
  #anticOffset = -1;

  constructor(model: Model, { os, basic, cartridge }: Roms) {
    this.#model = model;
    this.cartridge = cartridge;
    this.#ram = new Uint8Array(MEMORY_SIZE + model.extraBanks * BANK_BYTES);
    this.#ramBlocks = blocksOf(this.#ram);
    this.#osBlocks = blocksOf(os);
    // An XL with no BASIC has an empty socket, which still hides the RAM.
    const socket = model.isXl ? (basic ?? new Uint8Array(CARTRIDGE_END - BASIC_START).fill(0xff)) : undefined;
    this.#basicBlocks = blocksOf(socket ?? (basic && !cartridge ? basic : new Uint8Array(0)));
    this.#shown = this.#ramBlocks.slice(0, BLOCKS);
    this.update();
  }

  get isOsShown(): boolean {
    return (this.#portB & OS_ON) !== 0;
  }

  get isBasicShown(): boolean {
    return this.#shown[BASIC_START / BLOCK_BYTES] === this.#basicBlocks[0];
  }

  /** The XL senses this on its fourth trigger line. */
  get isCartridgeShown(): boolean {
    return this.cartridge?.blockAt(CARTRIDGE_END - BLOCK_BYTES) !== undefined;
  }

  /** Whether ANTIC sees `memory` as it is. */
  get isSharedWithAntic(): boolean {
    return this.#anticOffset < 0;
  }

  readForAntic(address: number): number {
    if (this.#anticOffset < 0 || address >> 14 !== 1) return this.memory[address];
    const isSelfTest = (this.guards[address >> 8] & WRITE_PROTECTED) !== 0;
    return isSelfTest ? this.memory[address] : this.#ram[this.#anticOffset + address];
  }

  /** The levels on the PIA's port B. */
  setPortB(levels: number): void {
    if (!this.#model.isXl || levels === this.#portB) return;
    this.#portB = levels;
    this.update();
  }

  /** To be called when the cartridge may have changed its bank. */
  update(): void {
    const cpuOffset = this.#bankOffset(CPU_BANK_OFF);
    const anticOffset = this.#bankOffset(ANTIC_BANK_OFF);
    this.#anticOffset = anticOffset === cpuOffset ? -1 : anticOffset;
    for (let index = 0; index < BLOCKS; index++) {
      const address = index * BLOCK_BYTES;
      const rom = this.#romAt(address);
      const block = rom ?? this.#ramBlocks[(address + (address >> 14 === 1 ? cpuOffset : 0)) / BLOCK_BYTES];
      if (block !== this.#shown[index]) this.#show(index, block, rom !== undefined);
    }
  }

  /** All the RAM, hidden or not. */
  saveRam(): Uint8Array {
    for (let index = 0; index < BLOCKS; index++) this.#putBack(index);
    return this.#ram.slice();
  }

  restoreRam(ram: Uint8Array): void {
    this.#ram.set(ram);
    for (let index = 0; index < BLOCKS; index++) this.#windows[index].set(this.#shown[index]);
  }

  #bankOffset(offBit: number): number {
    if (this.#model.extraBanks === 0 || this.#portB & offBit) return 0;
    return MEMORY_SIZE + ((this.#portB >> 2) & 3) * BANK_BYTES - BANK_START;
  }

  #romAt(address: number): Uint8Array | undefined {
    if (address >= HARDWARE_START && address < HARDWARE_END) return PULLED_UP;
    if (address >= CARTRIDGE_END) {
      if (!this.isOsShown) return undefined;
      return this.#osBlockAt(address) ?? (address >= this.#model.ramEnd ? PULLED_UP : undefined);
    }
    if (address >= CARTRIDGE_START) {
      const isBasicOn = address >= BASIC_START && !(this.#model.isXl && this.#portB & BASIC_OFF);
      const basic = isBasicOn ? this.#basicBlocks[(address - BASIC_START) / BLOCK_BYTES] : undefined;
      return this.cartridge?.blockAt(address) ?? basic;
    }
    // The self-test is the part of the ROM that lies under the hardware's registers.
    const isSelfTest = address === SELF_TEST && this.isOsShown && !(this.#portB & SELF_TEST_OFF);
    return isSelfTest ? this.#osBlockAt(HARDWARE_START) : undefined;
  }

  #osBlockAt(address: number): Uint8Array | undefined {
    const index = this.#osBlocks.length - (MEMORY_SIZE - address) / BLOCK_BYTES;
    return index < 0 ? undefined : this.#osBlocks[index];
  }

  #putBack(index: number): void {
    if (!(this.guards[index * PAGES_PER_BLOCK] & WRITE_PROTECTED)) this.#shown[index].set(this.#windows[index]);
  }

  #show(index: number, block: Uint8Array, isRom: boolean): void {
    this.#putBack(index);
    this.#shown[index] = block;
    this.#windows[index].set(block);
    const guard = isRom ? WRITE_PROTECTED : 0;
    if (this.guards[index * PAGES_PER_BLOCK] === guard) return;
    this.guards.fill(guard, index * PAGES_PER_BLOCK, (index + 1) * PAGES_PER_BLOCK);
    const cells = BLOCK_BYTES >> TRAP_SHIFT;
    for (let cell = index * cells; cell < (index + 1) * cells; cell++) this.writeTraps[cell] ^= WRITE_PROTECTED;
  }
}
