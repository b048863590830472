/** Sets a machine up for one case after another. */

import { STACK_PAGE } from '../../cpu/bus.js';
import { DECIMAL, UNUSED } from '../../cpu/flags.js';
import { writeWord } from '../../cpu/words.js';
import { FR0, RAM_END } from '../../firmware/locations.js';
import { JAM } from '../../firmware/power-up.js';
import type { TestMachine } from '../comparison.js';
import { registerLocation } from '../machine-state.js';
import type { MemoryImage, Parameter, Subject } from '../subject.js';
import { loadImage, outputOnlyAddresses, scratchOf } from '../subject.js';
import type { Bytes, Case } from './case.js';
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
  readonly machine: TestMachine;
  /** USR's, for the case that is set. */
  readonly args: number[] = [];
  readonly #image: MemoryImage;
  #loadAddress: number;
  #hasNoise = false;
  readonly #noisy = new Map<Subject, number[]>();

  constructor(machine: TestMachine, image: MemoryImage) {
    this.machine = machine;
    this.#image = image;
    this.#loadAddress = image.block.address;
    loadImage(machine.atari.memory, image, this.#loadAddress);
  }

  /** For any subject that has this image. */
  set(subject: Subject, { inputs, loadAddress, noise }: Case): void {
    const { atari } = this.machine;
    if (loadAddress !== this.#loadAddress || (noise !== 0 && !this.#hasNoise)) {
      // Code that knew the block's old address must fail.
      if (noise === 0) atari.memory.fill(JAM, this.#loadAddress, this.#loadAddress + this.#image.block.bytes.length);
      else atari.memory.set(noiseBytes(noise, RAM_END));
      loadImage(atari.memory, this.#image, loadAddress);
      this.#loadAddress = loadAddress;
      this.#hasNoise ||= noise !== 0;
    }
    // Of the rest, a call may read only the free stack and the bytes scrambled below, so only those are made anew.
    if (noise === 0) atari.memory.fill(0, STACK_PAGE, STACK_PAGE + PAGE);
    else atari.memory.set(noiseBytes(noise, PAGE), STACK_PAGE);
    scramble(this.machine, this.#noisyAddresses(subject), noise === 0 ? undefined : new CaseDice(noise));
    if (subject.convention === 'usr') writeWord(atari.memory, FR0, subject.entry);
    if (this.args.length > 0) this.args.length = 0;
    for (let index = 0; index < inputs.length; index++) this.#put(subject.inputs[index], inputs[index]);
  }

  #put({ places }: Parameter, values: Bytes): void {
    const { state } = this.machine;
    const { memory } = this.machine.atari;
    let next = 0;
    for (const place of places) {
      if ('register' in place) state.poke(registerLocation(place.register), values[next++]);
      else if ('argument' in place) this.args[place.argument] = values[next++] | (values[next++] << 8);
      else {
        const address = 'pointer' in place ? state.word(place.pointer) : place.address;
        for (let offset = 0; offset < place.bytes; offset++) memory[address + offset] = values[next++];
      }
    }
  }

  #noisyAddresses(subject: Subject): number[] {
    let addresses = this.#noisy.get(subject);
    if (!addresses) {
      addresses = [...scratchOf(subject), ...outputOnlyAddresses(subject)];
      this.#noisy.set(subject, addresses);
    }
    return addresses;
  }
}

/** Gives these addresses, the registers and every flag but decimal mode a random value, or 0 if there are no dice. */
export function scramble(
  { atari: { cpu, memory } }: Pick<TestMachine, 'atari'>,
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
