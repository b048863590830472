/** Notices when a program plainly needs another model or television, or BASIC in or out. */

import { readWord } from '../../cpu/words.js';
import type { Machine } from '../../machine/machine.js';
import { TELEVISIONS } from '../../machine/models.js';
import { HARDWARE_END, HARDWARE_START, VCOUNT } from '../../machine/registers.js';
import type { Medium } from '../../media/medium.js';
import type { BootPlan } from './boot-plan.js';
import { OS_START } from './hooks.js';

export type Need = 'underRom' | 'xlRom' | 'portB' | 'banks' | 'underBasic' | 'basic' | 'noBasic' | 'revision' | 'pal';

/** The built-in operating system follows the model by itself. */
function remarksFor(isBuiltIn: boolean): Record<Need, string> {
  const rom = isBuiltIn ? '' : ', with an XL/XE ROM for --os';
  const xl = `try --model 800xl${rom}`;
  return {
    underRom: `the program loads under the operating system's ROM, where an 800 has no memory: ${xl}`,
    xlRom: `the program calls the XL's ROM at $C000-$CFFF, where an 800 has none: ${xl}`,
    portB: `the program switches memory with PORTB, which on an 800 only reads joysticks: ${xl}`,
    banks: `the program selects extra banks of memory, which only a 130XE has: try --model 130xe${rom}`,
    underBasic: 'the program loads where BASIC is: try --no-basic',
    basic: 'the program asks for BASIC: try --basic',
    noBasic: 'the program asks for BASIC to be taken out: try --no-basic',
    revision: isBuiltIn
      ? `the program may be calling the XL's operating system: ${xl}`
      : 'the program jumps into the middle of the OS, so it may be for another revision: try another --os',
    pal: 'the program waits for a scan line that only a PAL machine has: try --pal',
  };
}

const ASKS_FOR_BASIC = /\b(NEEDS?|REQUIRES?|INSERT|ENABLE) .{0,12}BASIC|BASIC .{0,16}(NEEDED|REQUIRED)/i;
const REFUSES_BASIC = /\b(REMOVE|DISABLE) .{0,12}(BASIC|CARTRIDGE)/i;
const BASIC_START = 0xa000;
const CPU_BANK_OFF = 0x10;
const OS_ON = 0x01;
const [LDA, LDA_IMMEDIATE, CMP, CMP_IMMEDIATE, BNE, BCC] = [0xad, 0xa9, 0xcd, 0xc9, 0xd0, 0x90];
const LONGEST_WAIT_LOOP = 7;

/** The value of VCOUNT that a loop at this address waits for: a load and a comparison in either order, and a branch. */
function awaitedLine(memory: Uint8Array, at: number): number | undefined {
  const branch = memory[at + 5];
  if (memory[at + 6] < 0xf9) return undefined;
  if (memory[at] === LDA && readWord(memory, at + 1) === VCOUNT && memory[at + 3] === CMP_IMMEDIATE) {
    return branch === BNE || branch === BCC ? memory[at + 4] : undefined;
  }
  const isReversed = memory[at] === LDA_IMMEDIATE && memory[at + 2] === CMP && readWord(memory, at + 3) === VCOUNT;
  return isReversed && branch === BNE ? memory[at + 1] : undefined;
}

export class Needs {
  found: Need[] = [];
  readonly #machine: Machine;
  readonly #hasBasic: boolean;
  readonly #isOsBuiltIn: boolean;

  constructor(machine: Machine, medium: Medium | undefined, { os, basic }: BootPlan) {
    const hasBasic = basic !== undefined;
    this.#isOsBuiltIn = os.isBuiltIn;
    this.#machine = machine;
    this.#hasBasic = hasBasic;
    const segments = medium?.kind === 'executable' ? medium.segments : [];
    const loads = (start: number, end: number): boolean =>
      segments.some(({ address, bytes }) => address < end && address + bytes.length > start);
    if (machine.model.isXl) return;
    if (hasBasic && loads(BASIC_START, OS_START)) this.#note('underBasic');
    if (loads(OS_START, HARDWARE_START) || loads(HARDWARE_END, machine.memory.length)) this.#note('underRom');
    const enterXlRom = (): 'run' => {
      this.#note('xlRom');
      return 'run';
    };
    for (let address = OS_START; address < HARDWARE_START; address++) machine.hook(address, enterXlRom);
  }

  /** A program that checks for BASIC says so on its screen. */
  remarksOn(screen: readonly string[]): string[] {
    const [plea, need] = this.#hasBasic ? [REFUSES_BASIC, 'noBasic' as const] : [ASKS_FOR_BASIC, 'basic' as const];
    const asked = screen.some((row) => plea.test(row)) ? [need] : [];
    return [...this.found, ...asked].map((each) => remarksFor(this.#isOsBuiltIn)[each]);
  }

  noteJam(): void {
    this.check();
    const { cpu, chips, model } = this.#machine;
    const isInOs = chips.map.isOsShown && cpu.pc >= OS_START && (cpu.pc < HARDWARE_START || cpu.pc >= HARDWARE_END);
    if (isInOs && this.found.length === 0 && !(this.#isOsBuiltIn && model.isXl)) this.#note('revision');
  }

  /** To be called once a frame. */
  check(): void {
    const { model, chips, television, memory, cpu } = this.#machine;
    // An 800's port B is all inputs, so nothing of its own has a reason to write to it.
    const written = model.isXl ? chips.pia.portB : chips.pia.portBOutput;
    const isSwitching = model.isXl || (written !== 0 && chips.pia.portB === 0xff);
    if (isSwitching && model.extraBanks === 0 && written >= 0x80 && !(written & CPU_BANK_OFF)) this.#note('banks');
    else if (isSwitching && !model.isXl && !(written & OS_ON)) this.#note('portB');
    if (television !== TELEVISIONS.ntsc) return;
    for (let at = Math.max(0, cpu.pc - LONGEST_WAIT_LOOP + 2); at <= cpu.pc; at++) {
      const line = 2 * (awaitedLine(memory, at) ?? 0);
      if (line > television.scanLines && line < TELEVISIONS.pal.scanLines) this.#note('pal');
    }
  }

  #note(need: Need): void {
    if (!this.found.includes(need)) this.found.push(need);
  }
}
