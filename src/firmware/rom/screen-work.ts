/** What E: and S: do on the whole machine. Each operation gives the 6502's cycles that it stands for, a rough figure. */

import { readWord } from '../../cpu/words.js';
import type { Machine } from '../../machine/machine.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import { CLEAR, EOL } from '../atascii.js';
import { ICAX1, ICAX2, ICCOM, ZIOCB } from '../cio/iocb.js';
import { NOT_SUPPORTED } from '../cio/status.js';
import { Editor } from '../editor/editor.js';
import { AtariError } from '../errors.js';
import { ScreenDevice } from '../graphics/index.js';
import * as os from '../locations.js';
import { WINDOW_ROWS } from '../screen.js';

const CHARACTER_CYCLES = 750;
const WHOLE_SCREEN_CYCLES = 12_400;
const POINT_CYCLES = 560;

const [DRAW, FILL] = [17, 18];
/** RAM ends at a cartridge of 16 KiB, at one of 8 KiB, or at the operating system. */
const [LOW_CARTRIDGE, HIGH_CARTRIDGE, OS_START] = [0x8000, 0xa000, 0xc000];

const POKMSK = 0x10;
const CHSALT = 0x26b;
const [IRQEN, NMIEN] = [0xd20e, 0xd40e];
const KEY_AND_BREAK = 0xc0;
const VERTICAL_BLANK_ONLY = 0x40;
const INTERNATIONAL_PAGE = 0xcc;

interface Devices {
  readonly editor: Editor;
  readonly screen: ScreenDevice;
}

export class ScreenWork {
  readonly #machine: Machine;
  readonly #memory: Uint8Array;
  /** By where RAM ends, which changes when a cartridge is switched. Their state is all in memory. */
  readonly #devices = new Map<number, Devices>();

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#memory = machine.memory;
  }

  openEditor(): number {
    this.#prepare().editor.open();
    return WHOLE_SCREEN_CYCLES;
  }

  openScreen(): number {
    this.#prepare().screen.open(this.#memory[ZIOCB + ICAX2], this.#memory[ZIOCB + ICAX1]);
    return WHOLE_SCREEN_CYCLES;
  }

  putText(byte: number): number {
    const memory = this.#memory;
    const cursor = memory[os.BOTSCR] === WINDOW_ROWS ? os.TXTROW : os.ROWCRS;
    const row = memory[cursor];
    memory[os.ATACHR] = byte;
    this.#prepare().editor.put(byte);
    const hasScrolled = byte === EOL && memory[cursor] <= row;
    return hasScrolled || byte === CLEAR ? WHOLE_SCREEN_CYCLES : CHARACTER_CYCLES;
  }

  beginLine(): number {
    this.#prepare().editor.beginInput();
    return CHARACTER_CYCLES;
  }

  enterLine(): number {
    this.#prepare().editor.pane().enterLine();
    return CHARACTER_CYCLES;
  }

  /** Leaves it in A. */
  takeByte(): number {
    this.#give(this.#prepare().editor.pane().takeByte());
    return CHARACTER_CYCLES;
  }

  /** After BREAK or the end of the file, what was typed is passed over. */
  abandonLine(): number {
    this.#prepare().editor.readLine();
    this.#give(EOL);
    return CHARACTER_CYCLES;
  }

  /** Leaves it in A. */
  getPoint(): number {
    this.#give(this.#prepare().screen.get());
    return POINT_CYCLES;
  }

  putPoint(byte: number): number {
    this.#prepare().screen.put(byte);
    return byte === CLEAR ? WHOLE_SCREEN_CYCLES : CHARACTER_CYCLES;
  }

  draw(): number {
    const memory = this.#memory;
    const command = memory[ZIOCB + ICCOM];
    const rows = Math.abs(memory[os.ROWCRS] - memory[os.OLDROW]);
    const columns = Math.abs(readWord(memory, os.COLCRS) - readWord(memory, os.OLDCOL));
    const { screen } = this.#prepare();
    if (command === DRAW) screen.drawTo();
    else if (command === FILL) screen.fill();
    else throw new AtariError(NOT_SUPPORTED, `S: has no command ${command}`);
    return (1 + Math.max(rows, columns)) * POINT_CYCLES;
  }

  #give(byte: number): void {
    this.#machine.cpu.a = byte;
    this.#memory[os.ATACHR] = byte;
  }

  /** ANTIC reads memory late, so it must catch up before the screen is changed behind its back. */
  #prepare(): Devices {
    const { chips, cycles, model } = this.#machine;
    chips.antic.catchUp(cycles - chips.antic.lineStart);
    const ramEnd = this.#isRom(LOW_CARTRIDGE) ? LOW_CARTRIDGE : this.#isRom(HIGH_CARTRIDGE) ? HIGH_CARTRIDGE : OS_START;
    let devices = this.#devices.get(ramEnd);
    if (!devices) {
      const editor = new Editor(this.#memory, { ramEnd, isXl: model.isXl, screenOpened: () => this.#screenOpened() });
      devices = { editor, screen: new ScreenDevice({ memory: this.#memory, editor }) };
      this.#devices.set(ramEnd, devices);
    }
    return devices;
  }

  #isRom(address: number): boolean {
    return (this.#machine.chips.map.guards[address >> 8] & WRITE_PROTECTED) !== 0;
  }

  /** This is why a program that has turned BREAK off must do so again after GRAPHICS. */
  #screenOpened(): void {
    const machine = this.#machine;
    this.#memory[os.BUFCNT] = 0;
    this.#memory[POKMSK] |= KEY_AND_BREAK;
    machine.poke(IRQEN, this.#memory[POKMSK]);
    if (!machine.model.isXl) return;
    this.#memory[CHSALT] = INTERNATIONAL_PAGE;
    machine.poke(NMIEN, VERTICAL_BLANK_ONLY);
  }
}
