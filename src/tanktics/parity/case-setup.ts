/** Sets a machine up for one case after another. */

import { STACK_PAGE } from '../../cpu/bus.js';
import { DECIMAL, UNUSED } from '../../cpu/flags.js';
import { RAM_END } from '../../firmware/locations.js';
import { JAM } from '../../firmware/power-up.js';
import { clobbersOf, pureOutputsOf } from '../routines/clobbers.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import { unmetNeed } from '../routines/precondition.js';
import { createRig, loadBlock, type Rig, type RomSet, usualLoadAddress } from '../routines/rom-set.js';
import type { Case } from './case.js';
import { CaseDice } from './case-dice.js';

const LOWEST_STACK_POINTER = 0x40;
const PAGE = 256;
const NOISE_STARTS = 4093;
let noisePool: Uint8Array | undefined;

/** A stretch of one pool, since rolling for so many bytes would take far longer than a call. */
function noiseBytes(noise: number, count: number): Uint8Array {
  if (!noisePool) {
    const dice = new CaseDice(1);
    noisePool = new Uint8Array(RAM_END + NOISE_STARTS).map(() => dice.roll(256));
  }
  return noisePool.subarray(noise % NOISE_STARTS, (noise % NOISE_STARTS) + count);
}

export class CaseSetup {
  readonly rig: Rig;
  #loadAddress: number;
  #hasNoise = false;
  readonly #noisy = new Map<RoutineName, number[]>();

  constructor(rom: RomSet) {
    this.rig = createRig(rom);
    this.#loadAddress = usualLoadAddress(rom);
  }

  /** Gives the need that the case does not meet, if there is one. */
  set({ routine, inputs, loadAddress, noise }: Case): string | undefined {
    const { atari, workspace, rom } = this.rig;
    if (loadAddress !== this.#loadAddress || (noise !== 0 && !this.#hasNoise)) {
      // Code that knew the block's old address must fail.
      if (noise === 0) atari.memory.fill(JAM, this.#loadAddress, this.#loadAddress + rom.block.length);
      else atari.memory.set(noiseBytes(noise, RAM_END));
      loadBlock(this.rig, loadAddress);
      this.#loadAddress = loadAddress;
      this.#hasNoise ||= noise !== 0;
    }
    // Of the rest, a call may read only the free stack and the bytes scrambled below, so only those are made anew.
    if (noise === 0) atari.memory.fill(0, STACK_PAGE, STACK_PAGE + PAGE);
    else atari.memory.set(noiseBytes(noise, PAGE), STACK_PAGE);
    scramble(this.rig, this.#noisyAddresses(routine), noise === 0 ? undefined : new CaseDice(noise));
    CONTRACTS[routine].inputs.forEach((field, index) => {
      workspace.write(field, inputs[index]);
    });
    return unmetNeed(routine, workspace);
  }

  #noisyAddresses(routine: RoutineName): number[] {
    let addresses = this.#noisy.get(routine);
    if (!addresses) {
      const { layout } = this.rig.rom;
      addresses = [...clobbersOf(routine, layout), ...pureOutputsOf(routine, layout)];
      this.#noisy.set(routine, addresses);
    }
    return addresses;
  }
}

/** Gives these addresses, the registers and every flag but decimal mode a random value, or 0 if there are no dice. */
export function scramble(
  { atari: { cpu, memory } }: Rig,
  addresses: readonly number[],
  dice: CaseDice | undefined,
): void {
  const byte = (): number => dice?.roll(256) ?? 0;
  for (const address of addresses) memory[address] = byte();
  cpu.a = byte();
  cpu.x = byte();
  cpu.y = byte();
  cpu.p = (byte() & ~DECIMAL) | UNUSED;
  cpu.s = dice?.between(LOWEST_STACK_POINTER, 0xff) ?? 0xff;
}
