/** Tells whether anyone has changed, while a run was paused, what the system's vertical blank or ANTIC's timing rests on. */

import { readWord } from '../../cpu/words.js';
import { JUMP, LOAD_ADDRESS, ROW_KIND } from '../../firmware/graphics/modes.js';
import { SDLSTL } from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import { FIRST_PROGRAM_BYTE } from '../idle-loop.js';

const LIST_BLOCK = 0x3ff;

/** The system's display list, unless it jumps or wraps before its end. */
function wholeList(memory: Uint8Array): Uint8Array | undefined {
  const start = readWord(memory, SDLSTL);
  for (let at = start; at + 2 <= (start | LIST_BLOCK); at++) {
    const [mode, hasAddress] = [memory[at] & ROW_KIND, (memory[at] & LOAD_ADDRESS) !== 0];
    if (mode === JUMP) return hasAddress ? memory.slice(start, at + 3) : undefined;
    if (mode > JUMP && hasAddress) at += 2;
  }
  return undefined;
}

function holds(memory: Uint8Array, start: number, bytes: Uint8Array): boolean {
  for (let index = 0; index < bytes.length; index++) if (memory[start + index] !== bytes[index]) return false;
  return true;
}

export class PauseWatch {
  readonly #machine: Machine;
  readonly #variables = new Uint8Array(FIRST_PROGRAM_BYTE);
  #list: Uint8Array | undefined;
  #time = 0;
  #interventions = 0;
  #flags = 0;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  pause(): void {
    const { memory, cycles, interventions, cpu } = this.#machine;
    this.#variables.set(memory.subarray(0, FIRST_PROGRAM_BYTE));
    this.#list = wholeList(memory);
    this.#time = cycles;
    this.#interventions = interventions;
    this.#flags = cpu.p;
  }

  get isAsLeft(): boolean {
    const { memory, cycles, interventions, cpu } = this.#machine;
    if (!this.#list || cycles !== this.#time || interventions !== this.#interventions) return false;
    return (
      cpu.p === this.#flags && holds(memory, 0, this.#variables) && holds(memory, readWord(memory, SDLSTL), this.#list)
    );
  }
}
