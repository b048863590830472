/** A machine that has been switched on, whose operating system a test calls as a program would. */

import { readWord, writeWord } from '../../../src/cpu/words.js';
import { keyCodeOf } from '../../../src/firmware/keyboard/key-codes.js';
import { builtInOs } from '../../../src/firmware/rom/index.js';
import { OsServices } from '../../../src/firmware/rom/services.js';
import { screenRows } from '../../../src/firmware/screen.js';
import { Machine } from '../../../src/machine/machine.js';
import { OsHooks } from '../../../src/run/machine/hooks.js';

const [CALLER, RETURNED, BUFFER, CIOV, CH] = [0x600, 0x603, 0x3000, 0xe456, 764];

/** Asks for no disk, and does nothing. It takes $A000 up, as BASIC does. */
function idleCartridge() {
  const rom = new Uint8Array(0x2000);
  rom.set([0x4c, 0x00, 0xa0, 0x60]);
  rom.set([0x00, 0xa0, 0x00, 0x04, 0x03, 0xa0], 0x1ffa);
  return rom;
}

export const bytesOfText = (text) => Array.from(text.replaceAll('\n', '\x9b'), (character) => character.charCodeAt(0));

/** Another operating system with our font at $E000, so that whole pictures can be compared. */
export function withOurFont(os) {
  const copy = os.slice();
  copy.set(builtInOs('800').bytes.subarray(-0x2000, -0x1c00), copy.length - 0x2000);
  return copy;
}

export class OsBench {
  machine;
  memory;
  services;

  /** With no `os`, the built-in one. */
  constructor(model = '800', os = undefined, basic = idleCartridge()) {
    this.machine = new Machine({ model, os: os ?? builtInOs(model).bytes, basic });
    this.memory = this.machine.memory;
    const hooks = new OsHooks(this.machine);
    if (!os) this.services = new OsServices(this.machine, (address, hook) => hooks.add(address, hook));
    this.machine.isDrawing = false;
    const start = readWord(basic, 0x1ffa);
    this.machine.hook(start, () => 'stop');
    if (this.runFrames(600) !== 'hook') throw new Error('the cartridge was not started');
    this.machine.hook(start, undefined);
  }

  get screen() {
    return screenRows(this.memory);
  }

  runFrames(count) {
    const { machine } = this;
    const stop = machine.run((Math.floor(machine.cycles / machine.cyclesPerFrame) + count) * machine.cyclesPerFrame);
    if (stop === 'jammed') throw new Error(`jammed at ${machine.cpu.pc.toString(16)}`);
    return stop;
  }

  start(address, registers = {}) {
    this.memory.set([0x20, address, address >> 8, 0x4c, RETURNED, RETURNED >> 8], CALLER);
    Object.assign(this.machine.cpu, registers, { pc: CALLER });
  }

  /** Gives the registers, or undefined if the call has not returned by then. */
  finish(frames = 2000) {
    this.machine.hook(RETURNED, () => 'stop');
    const stop = this.runFrames(frames);
    this.machine.hook(RETURNED, undefined);
    const { a, x, y, p, s } = this.machine.cpu;
    return stop === 'hook' ? { a, x, y, p, s } : undefined;
  }

  call(address, registers) {
    this.start(address, registers);
    return this.finish();
  }

  startCio(channel, command, { text = '', length = text.length, aux, a = 0 } = {}) {
    const iocb = 0x340 + 16 * channel;
    this.memory.set(bytesOfText(text), BUFFER);
    this.memory[iocb + 2] = command;
    writeWord(this.memory, iocb + 4, BUFFER);
    writeWord(this.memory, iocb + 8, length);
    if (aux) this.memory.set(aux, iocb + 10);
    this.start(CIOV, { a, x: 16 * channel });
  }

  /** Gives the status. */
  cio(channel, command, options) {
    this.startCio(channel, command, options);
    return this.finish().y;
  }

  print(text) {
    return this.cio(0, 11, { text });
  }

  /** As BASIC's statement, with its 16 and 32. */
  graphics(mode) {
    this.cio(6, 12);
    return this.cio(6, 3, { text: 'S:\n', aux: [(mode & 0xf0) ^ 0x1c, mode & 15] });
  }

  position(column, row) {
    this.memory.set([row, column, column >> 8], 84);
  }

  plot(column, row, colour) {
    this.position(column, row);
    return this.cio(6, 11, { a: colour });
  }

  drawTo(column, row, colour, command = 17) {
    this.position(column, row);
    this.memory[763] = colour;
    return this.cio(6, command, { text: 'S:\n' });
  }

  /** To a call that is waiting for keys. A number is a key's code. */
  type(...keys) {
    for (const code of keys.flatMap((key) => (typeof key === 'number' ? key : bytesOfText(key).map(keyCodeOf)))) {
      for (let frame = 0; frame < 100 && this.memory[CH] !== 255; frame++) this.runFrames(1);
      this.memory[CH] = code;
    }
  }

  startInput() {
    this.startCio(0, 5, { length: 200 });
  }

  finishInput() {
    const { y } = this.finish();
    const bytes = this.memory.subarray(BUFFER, BUFFER + readWord(this.memory, 0x348));
    return { status: y, text: String.fromCharCode(...bytes).replaceAll('\x9b', '\n') };
  }
}
