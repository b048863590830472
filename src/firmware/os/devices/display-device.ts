/** S: as CIO sees it. The drawing is ScreenDevice's; this decodes the commands and lets their time pass. */

import { readWord } from '../../../cpu/words.js';
import { AtariError } from '../../errors.js';
import { ScreenDevice } from '../../graphics/index.js';
import { COLCRS, OLDCOL, OLDROW, ROWCRS } from '../../locations.js';
import type { Device } from '../handler-tables.js';
import { ICAX1, ICAX2, ICCOM, ZIOCB } from '../iocb.js';
import { NOT_SUPPORTED } from '../status.js';
import { type DeviceContext, work } from './context.js';
import { CHARACTER_CYCLES, WHOLE_SCREEN_CYCLES } from './editor-device.js';

const DRAW = 17;
const FILL = 18;
const POINT_CYCLES = 900;

export class DisplayDevice implements Device {
  readonly #context: DeviceContext;
  readonly #screen: ScreenDevice;

  constructor(context: DeviceContext) {
    this.#context = context;
    this.#screen = new ScreenDevice(context.atari);
  }

  open(): void {
    const { memory } = this.#context.atari;
    this.#screen.open(memory[ZIOCB + ICAX2], memory[ZIOCB + ICAX1]);
    work(this.#context, WHOLE_SCREEN_CYCLES);
  }

  get(): number {
    this.#context.atari.clock.spend(POINT_CYCLES);
    return this.#screen.get();
  }

  put(_channel: number, byte: number): void {
    this.#screen.put(byte);
    work(this.#context, CHARACTER_CYCLES);
  }

  special(): void {
    const { memory } = this.#context.atari;
    const command = memory[ZIOCB + ICCOM];
    const rows = Math.abs(memory[ROWCRS] - memory[OLDROW]);
    const columns = Math.abs(readWord(memory, COLCRS) - readWord(memory, OLDCOL));
    if (command === DRAW) this.#screen.drawTo();
    else if (command === FILL) this.#screen.fill();
    else throw new AtariError(NOT_SUPPORTED, `S: has no command ${command}`);
    work(this.#context, (1 + Math.max(rows, columns)) * POINT_CYCLES);
  }
}
