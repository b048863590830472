/** Loads an executable into a machine that is already running, as DOS 2 does, for a run that has no DOS to do it. */

import { pushWord, returnFromSubroutine } from '../../cpu/subroutines.js';
import { readWord } from '../../cpu/words.js';
import type { Machine } from '../../machine/machine.js';
import type { Segment } from '../../media/medium.js';
import { openExecutable } from '../../media/xex.js';

export interface BinaryLoaderState {
  /** Those still to be loaded. */
  segments: Segment[];
  hasRunAddress: boolean;
}

/** Where there is no memory, and so no code. */
const TRAP = 0xd7c8;
const RUNAD = 0x2e0;
const INITAD = 0x2e2;

function covers({ address, bytes }: Segment, vector: number): boolean {
  return address <= vector + 1 && address + bytes.length > vector;
}

export class BinaryLoader {
  state: BinaryLoaderState = { segments: [], hasRunAddress: false };
  readonly #machine: Machine;

  constructor(machine: Machine) {
    this.#machine = machine;
    machine.hook(TRAP, () => {
      this.#loadOn();
      return 'moved';
    });
  }

  /** For a hook, which must then say that it has moved. The program returns to the address that is on the stack. */
  begin(file: Uint8Array): void {
    this.state = { segments: [...(openExecutable(file)?.segments ?? [])], hasRunAddress: false };
    this.#machine.cpu.pc = TRAP;
  }

  #loadOn(): void {
    const machine = this.#machine;
    const { cpu, memory } = machine;
    const { state } = this;
    for (let segment = state.segments.shift(); segment; segment = state.segments.shift()) {
      for (const [index, byte] of segment.bytes.entries()) machine.poke((segment.address + index) & 0xffff, byte);
      state.hasRunAddress ||= covers(segment, RUNAD);
      if (covers(segment, INITAD)) {
        pushWord(cpu, TRAP - 1);
        cpu.pc = readWord(memory, INITAD);
        return;
      }
    }
    if (state.hasRunAddress) cpu.pc = readWord(memory, RUNAD);
    else returnFromSubroutine(cpu);
  }
}
