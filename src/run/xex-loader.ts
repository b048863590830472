/**
 * Loads an XEX as DOS loads AUTORUN.SYS. The operating system boots a disk of one sector, whose initialisation address
 * is a hook among the hardware's registers. So the loader needs no RAM, and works on any operating system.
 */

import { DECIMAL, INTERRUPT } from '../cpu/flags.js';
import { pushWord, returnFromSubroutine } from '../cpu/subroutines.js';
import { readWord } from '../cpu/words.js';
import type { Machine } from '../machine/machine.js';
import { wordBytes } from '../media/bytes.js';
import { SHORT_SECTOR, STANDARD_SECTORS } from '../media/disk.js';
import type { DiskMedium, ExecutableMedium, Segment } from '../media/medium.js';

export interface XexLoaderState {
  readonly nextSegment: number;
}

const HOOKS = { begin: 0xd7e0, loadMore: 0xd7e2, programEnded: 0xd7e4, doNothing: 0xd7e6 } as const;

const BOOTED_FROM = 0x09;
const FROM_DISK = 1;
const DOSINI = 0x0c;
const CRITIC = 0x42;
const COLDST = 0x244;
const RUNAD = 0x2e0;
const INITAD = 0x2e2;
/** Where the operating system reads a boot sector anyway. */
const BOOT_BUFFER = 0x400;
const CLC = 0x18;
const RTS = 0x60;
const BOOT_CODE = [0, 1, ...wordBytes(BOOT_BUFFER), ...wordBytes(HOOKS.begin), CLC, RTS];

export class XexLoader {
  /** Goes in drive 1. */
  readonly disk: DiskMedium = {
    kind: 'disk',
    description: 'XEX loader',
    sectorBytes: SHORT_SECTOR,
    sectorCount: STANDARD_SECTORS,
    sector: loaderSector,
  };
  readonly #segments: readonly Segment[];
  #nextSegment = 0;

  constructor({ segments }: ExecutableMedium) {
    this.#segments = segments;
  }

  attach(machine: Machine): void {
    const hook = (address: number, work: () => void): void =>
      machine.hook(address, () => {
        work();
        return 'moved';
      });
    hook(HOOKS.begin, () => this.#begin(machine));
    hook(HOOKS.loadMore, () => this.#loadMore(machine));
    hook(HOOKS.doNothing, () => returnFromSubroutine(machine.cpu));
    hook(HOOKS.programEnded, () => {
      // The operating system goes on with its boot, and Atari's then adds the flag itself.
      machine.poke(BOOTED_FROM, machine.peek(BOOTED_FROM) & ~FROM_DISK);
      returnFromSubroutine(machine.cpu);
    });
  }

  save(): XexLoaderState {
    return { nextSegment: this.#nextSegment };
  }

  restore({ nextSegment }: XexLoaderState): void {
    this.#nextSegment = nextSegment;
  }

  /** Makes the boot look finished, so that RESET is a warm start which a program can catch through DOSINI. */
  #begin(machine: Machine): void {
    store(machine, BOOT_BUFFER, new Uint8Array(BOOT_CODE.length));
    machine.poke(BOOTED_FROM, FROM_DISK);
    machine.poke(COLDST, 0);
    store(machine, DOSINI, wordBytes(HOOKS.doNothing));
    store(machine, RUNAD, wordBytes(this.#segments[0].address));
    this.#nextSegment = 0;
    this.#loadMore(machine);
  }

  /** Up to the next INIT routine, or to the end. */
  #loadMore(machine: Machine): void {
    while (this.#nextSegment < this.#segments.length) {
      const { address, bytes } = this.#segments[this.#nextSegment++];
      if (bytes.length >= SHORT_SECTOR) leaveAsAfterSio(machine);
      store(machine, INITAD, wordBytes(HOOKS.doNothing));
      store(machine, address, bytes);
      if (readWord(machine.memory, INITAD) !== HOOKS.doNothing) {
        callThrough(machine, INITAD, HOOKS.loadMore);
        return;
      }
    }
    callThrough(machine, RUNAD, HOOKS.programEnded);
  }
}

function loaderSector(number: number): Uint8Array | undefined {
  if (number < 1 || number > STANDARD_SECTORS) return undefined;
  const sector = new Uint8Array(SHORT_SECTOR);
  if (number === 1) sector.set(BOOT_CODE);
  return sector;
}

/** Through the bus, since a segment may switch banks or set a colour. */
function store(machine: Machine, address: number, bytes: ArrayLike<number>): void {
  for (let index = 0; index < bytes.length; index++) machine.poke(address + index, bytes[index]);
}

/** DOS would have read a sector by now, which undoes an INIT routine's SEI. Without its ROM, it could not have. */
function leaveAsAfterSio(machine: Machine): void {
  if (!machine.chips.map.isOsShown) return;
  machine.cpu.p &= ~(INTERRUPT | DECIMAL);
  machine.poke(CRITIC, 0);
}

function callThrough(machine: Machine, vector: number, returnTo: number): void {
  pushWord(machine.cpu, returnTo - 1);
  machine.cpu.pc = readWord(machine.memory, vector);
}
