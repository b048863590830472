/** Scripts of BASIC's graphics statements, and what they leave in memory, in a form that we and the peer can give. */

import { createHash } from 'node:crypto';
import { readWord } from '../../../src/cpu/words.js';
import { Atari } from '../../../src/firmware/atari.js';
import { AtariError } from '../../../src/firmware/errors.js';
import { ScreenDevice } from '../../../src/firmware/graphics/index.js';
import * as os from '../../../src/firmware/locations.js';

/** Each step's result goes here in turn: the byte that LOCATE read, an error number, or 0. */
const RESULTS = 0x0600;

const range = (start, count) => Array.from({ length: count }, (_, index) => start + index);
const STATE = [
  ...range(os.ROWCRS, 6),
  ...range(os.TXTROW, 6),
  ...range(os.SDLSTL, 2),
  ...range(os.MEMTOP, 2),
  ...range(os.COLOR0, 5),
  os.BOTSCR,
  os.GPRIOR,
];

export function outcomeOf(memory: Uint8Array, stepCount: number) {
  const screen = memory.subarray(readWord(memory, os.SDLSTL), memory[os.RAMTOP] << 8);
  return {
    state: STATE.map((address) => memory[address]).join(' '),
    results: memory.subarray(RESULTS, RESULTS + stepCount).join(' '),
    screen: createHash('sha256').update(screen).digest('hex').slice(0, 16),
  };
}

/** A step is a statement's name and its operands. PLOT, DRAWTO and FILL take a column, a row and a colour. */
export function runScript(steps): Atari {
  const atari = new Atari();
  const screen = new ScreenDevice(atari);
  const { editor, memory } = atari;
  const at = (action) => (column, row, colour) => {
    editor.position(column, row);
    if (colour !== undefined) memory[os.ATACHR] = colour;
    return action(colour);
  };
  const statements = {
    GRAPHICS: (mode) => screen.open(mode, (mode & 0xf0) ^ 0x1c),
    POKE: (address, value) => atari.poke(address, value),
    POSITION: at(() => 0),
    PLOT: at((colour) => screen.put(colour)),
    LOCATE: at(() => screen.get()),
    DRAWTO: at(() => screen.drawTo()),
    FILL: at(() => screen.fill()),
    PRINT: (text) => editor.print(text),
    'PRINT#6': (text) => {
      for (const character of text) screen.put(character.charCodeAt(0));
    },
  };
  for (const [index, [name, ...operands]] of steps.entries()) {
    try {
      memory[RESULTS + index] = statements[name](...operands) ?? 0;
    } catch (error) {
      if (!(error instanceof AtariError)) throw error;
      memory[RESULTS + index] = error.code;
    }
  }
  return atari;
}
