/** POKEY's three shift registers of noise. They move one bit a cycle, so each is looked up by the time. */

export interface NoiseState {
  /** The 17-bit register at the time `since`, as RANDOM sees it. */
  readonly register: number;
  readonly since: number;
  readonly isShort: boolean;
  readonly isHeld: boolean;
  /** When initialisation last ended. */
  readonly startedAt: number;
}

interface Sequence {
  readonly states: Int32Array;
  readonly positions: Int32Array;
}

const POLY_4 = Uint8Array.from('000011101100101', Number);
const POLY_5 = Uint8Array.from('0000011100100010101111011010011', Number);
const LOW_NINE = 0x1ff;
/** After this many cycles nothing is left of what the register held in another mode. */
const FLUSH_CYCLES = 18;

/** The upper eight bits only delay the feedback, and the short mode goes round them. */
function shift(register: number, isShort: boolean, isHeld: boolean): number {
  const feedback = (register ^ (register >> 5)) & 1;
  const shifted = (register >> 1) | (feedback << 16);
  if (isHeld) return shifted | 0x100;
  return isShort ? (shifted & ~0x100) | (feedback << 8) : shifted;
}

function buildSequence(isShort: boolean): Sequence {
  const mask = isShort ? LOW_NINE : 0x1ffff;
  const states = new Int32Array(mask);
  const positions = new Int32Array(mask + 1);
  let register = LOW_NINE;
  for (let position = -FLUSH_CYCLES; position < mask; position++) {
    if (position >= 0) {
      states[position] = register;
      positions[register & mask] = position;
    }
    register = shift(register, isShort, false);
  }
  return { states, positions };
}

let shortSequence: Sequence | undefined;
let longSequence: Sequence | undefined;

function sequenceOf(isShort: boolean): Sequence {
  if (isShort) shortSequence ??= buildSequence(true);
  else longSequence ??= buildSequence(false);
  return (isShort ? shortSequence : longSequence) as Sequence;
}

export class Noise {
  #register = LOW_NINE;
  #since = 0;
  #isShort = false;
  #isHeld = true;
  #startedAt = 0;

  setMode(isShort: boolean, isHeld: boolean, time: number): void {
    if (isShort === this.#isShort && isHeld === this.#isHeld) return;
    const register = this.#registerAt(time);
    // All zeros would never change again.
    this.#register = register & (isShort ? LOW_NINE : -1) ? register : register | 0x100;
    this.#since = time;
    if (this.#isHeld && !isHeld) this.#startedAt = time;
    this.#isShort = isShort;
    this.#isHeld = isHeld;
  }

  randomAt(time: number): number {
    return this.#registerAt(time) & 0xff;
  }

  poly4At(time: number): number {
    return this.#isHeld ? 0 : POLY_4[Math.max(0, time - this.#startedAt) % POLY_4.length];
  }

  /** The channels see this one inverted. */
  poly5At(time: number): number {
    return this.#isHeld ? 1 : POLY_5[Math.max(0, time - this.#startedAt) % POLY_5.length] ^ 1;
  }

  /** The 9-bit or the 17-bit noise, whichever is chosen. */
  poly17At(time: number): number {
    return ~this.#registerAt(time) & 1;
  }

  save(): NoiseState {
    return {
      register: this.#register,
      since: this.#since,
      isShort: this.#isShort,
      isHeld: this.#isHeld,
      startedAt: this.#startedAt,
    };
  }

  restore(state: NoiseState): void {
    this.#register = state.register;
    this.#since = state.since;
    this.#isShort = state.isShort;
    this.#isHeld = state.isHeld;
    this.#startedAt = state.startedAt;
  }

  #registerAt(time: number): number {
    const cycles = time - this.#since;
    let register = this.#register;
    if (cycles < FLUSH_CYCLES) {
      for (let cycle = 0; cycle < cycles; cycle++) register = shift(register, this.#isShort, this.#isHeld);
      return register;
    }
    if (this.#isHeld) return LOW_NINE;
    const { states, positions } = sequenceOf(this.#isShort);
    return states[(positions[register & states.length] + cycles) % states.length];
  }
}
