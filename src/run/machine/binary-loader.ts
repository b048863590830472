/**
 * Loads an executable into a running machine as DOS 2 does: through CIO, on channel 1. That channel stays open during
 * INIT routines, as some read the rest of the file themselves. Turbo-BASIC XL does. Each step is a hook where there is
 * no memory, to which the 6502 returns, so there is no state outside the machine.
 */

import { pushWord, returnFromSubroutine } from '../../cpu/subroutines.js';
import { readWord, writeWord } from '../../cpu/words.js';
import { EOL } from '../../firmware/atascii.js';
import * as cio from '../../firmware/cio/iocb.js';
import type { Machine } from '../../machine/machine.js';

const STEPS = ['begin', 'nextSegment', 'readEnd', 'readBytes', 'initialise', 'run', 'doNothing'] as const;
type Step = (typeof STEPS)[number];

const FIRST_STEP = 0xd7c8;
const CIOV = 0xe456;
const CHANNEL = 1;
const IOCB = cio.iocbOf(CHANNEL);
/** A segment's first and last address are read into the channel's spare bytes, where no program loads. */
const [FIRST, LAST] = [IOCB + cio.ICAX3, IOCB + cio.ICAX5];
const NAME_BUFFER = 0x580;
const [RUNAD, INITAD] = [0x2e0, 0x2e2];
const SIGNATURE = 0xffff;
const FIRST_ERROR = 128;

const addressOf = (step: Step): number => FIRST_STEP + STEPS.indexOf(step);

/** For a hook to jump to, with the file open on channel 1. The program returns to the address that is on the stack. */
export const LOAD_OPEN_FILE: number = addressOf('begin');

export class BinaryLoader {
  readonly #machine: Machine;

  constructor(machine: Machine) {
    const { cpu, memory } = machine;
    this.#machine = machine;
    const unlessOver = (work: () => void) => (): void => (cpu.y < FIRST_ERROR ? work() : this.#call(cio.CLOSE, 'run'));
    const steps: Record<Step, () => void> = {
      begin: () => {
        writeWord(memory, RUNAD, addressOf('doNothing'));
        steps.nextSegment();
      },
      nextSegment: () => this.#read(FIRST, 2, 'readEnd'),
      readEnd: unlessOver(() =>
        readWord(memory, FIRST) === SIGNATURE ? steps.nextSegment() : this.#read(LAST, 2, 'readBytes'),
      ),
      readBytes: unlessOver(() => {
        writeWord(memory, INITAD, addressOf('doNothing'));
        this.#read(readWord(memory, FIRST), readWord(memory, LAST) + 1 - readWord(memory, FIRST), 'initialise');
      }),
      initialise: unlessOver(() => this.#jump(readWord(memory, INITAD), 'nextSegment')),
      run: () => {
        cpu.pc = readWord(memory, RUNAD);
      },
      doNothing: () => returnFromSubroutine(cpu),
    };
    for (const step of STEPS) {
      machine.hook(addressOf(step), () => {
        steps[step]();
        return 'moved';
      });
    }
  }

  /** Opens a file of D: and loads it. For a hook, which must then say that it has moved. */
  load(name: string): void {
    const { memory } = this.#machine;
    const path = Array.from(`D:${name.replaceAll('/', '>')}`, (character) => character.charCodeAt(0));
    memory.set([...path, EOL], NAME_BUFFER);
    writeWord(memory, IOCB + cio.ICBAL, NAME_BUFFER);
    writeWord(memory, IOCB + cio.ICAX1, cio.READ);
    this.#call(cio.OPEN, 'begin');
  }

  #read(address: number, length: number, next: Step): void {
    const { memory } = this.#machine;
    writeWord(memory, IOCB + cio.ICBAL, address);
    writeWord(memory, IOCB + cio.ICBLL, length);
    this.#call(cio.GET_BYTES, next);
  }

  #call(command: number, next: Step): void {
    const { cpu, memory } = this.#machine;
    memory[IOCB + cio.ICCOM] = command;
    cpu.x = CHANNEL * cio.IOCB_BYTES;
    this.#jump(CIOV, next);
  }

  #jump(subroutine: number, next: Step): void {
    const { cpu } = this.#machine;
    pushWord(cpu, addressOf(next) - 1);
    cpu.pc = subroutine;
  }
}
