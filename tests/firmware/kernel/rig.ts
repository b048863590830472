import { builtInOs } from '../../../src/firmware/rom/index.js';
import { OsServices } from '../../../src/firmware/rom/services.js';
import { screenRows } from '../../../src/firmware/screen.js';
import { NO_INPUTS } from '../../../src/machine/inputs.js';
import { Machine } from '../../../src/machine/machine.js';
import { TELEVISIONS } from '../../../src/machine/models.js';
import { Peripherals } from '../../../src/machine/serial/peripherals.js';
import { TapeDeck } from '../../../src/machine/serial/tape-deck.js';
import { installFastIo } from '../../../src/run/fast-io.js';
import { ascii, word } from '../../media/images.js';
import { machineCode } from '../../support/executables.js';

export const BOTH_MODELS = ['800', '800xl'];
export const RETURN_KEY = 0x0c;
const CALLER = 0x5f00;
const CIOV = 0xe456;
export const BUFFER = 0x4000;

/** The built-in operating system on a machine that has just been switched on. I/O goes over the cable unless `fast`. */
export function switchOn(model, { disk, tape, fast = !disk && !tape, pal = false, held = {}, ...roms } = {}) {
  const { cyclesPerSecond } = TELEVISIONS[pal ? 'pal' : 'ntsc'];
  const serial = new Peripherals({ disks: [disk], tape: new TapeDeck(tape, cyclesPerSecond), cyclesPerSecond });
  const machine = new Machine({ model, pal, serial, os: builtInOs(model).bytes, ...roms });
  const { memory, cpu } = machine;
  new OsServices(machine, (address, hook) => machine.hook(address, hook));
  if (fast) installFastIo(machine, serial);
  machine.isDrawing = false;
  machine.hook(CALLER + 3, () => 'stop');

  const rig = {
    machine,
    memory,
    serial,
    word: (address) => memory[address] | (memory[address + 1] << 8),
    bytes: (address, count) => [...memory.subarray(address, address + count)],
    text: () => screenRows(memory).join('\n').trim(),
    put(address, source) {
      memory.set(machineCode(address, source), address);
    },
    frames(count) {
      const { cyclesPerFrame } = machine;
      const stop = machine.run((Math.floor(machine.cycles / cyclesPerFrame) + count) * cyclesPerFrame);
      if (stop === 'jammed') throw new Error(`jammed at ${cpu.pc.toString(16)}`);
      return rig;
    },
    hold(inputs) {
      machine.inputs = { ...NO_INPUTS, ...inputs };
      return rig;
    },
    press: (inputs) => rig.hold(inputs).frames(2).hold({}).frames(5),
    /** Leaves what the 6502 was doing for a subroutine, and `finish` runs that to its end. */
    begin(address, registers = {}) {
      memory.set([0x20, ...word(address)], CALLER);
      Object.assign(cpu, { pc: CALLER, s: 0xff, p: 0, ...registers });
      return rig;
    },
    finish(frames = 3000) {
      const stop = machine.run(machine.cycles + frames * machine.cyclesPerFrame);
      if (stop !== 'hook') throw new Error(`no return: ${stop} at ${cpu.pc.toString(16)}`);
      return { a: cpu.a, x: cpu.x, y: cpu.y, isNegative: cpu.p >= 0x80, hasCarry: (cpu.p & 1) === 1 };
    },
    call: (address, registers) => rig.begin(address, registers).finish(),
    spin() {
      memory.set([0x4c, ...word(CALLER + 4)], CALLER + 4);
      Object.assign(cpu, { pc: CALLER + 4, p: 0 });
      return rig;
    },
    /** A command for channel 1, with its data at BUFFER. */
    beginCio(command, { data = '', length = data.length, aux, a = 0 } = {}) {
      memory.set(ascii(data), BUFFER);
      memory[0x352] = command;
      memory.set(word(BUFFER), 0x354);
      memory.set(word(length), 0x358);
      if (aux) memory.set(aux, 0x35a);
      return rig.begin(CIOV, { x: 0x10, a });
    },
    cio: (command, options) => rig.beginCio(command, options).finish(),
  };
  return rig.hold(held);
}

export const booted = (model, options) => switchOn(model, options).frames(8);

/** Its continuation counts at $0680, and its initialisation at $0681. It spans three records, and starts a loop. */
export function bootFile() {
  const file = new Uint8Array(3 * 128);
  file.set(
    machineCode(
      0x2000,
      `.byte 0, 3 | .word $2000, init | inc $680 | lda #$3c | sta $d302 | clc | rts
      init: inc $681 | lda #<main | sta 10 | lda #>main | sta 11 | rts
      main: inc $682 | loop: jmp loop`,
    ),
  );
  return file.fill(0xa7, 0x100);
}

export function diskOf(bytes) {
  const sector = (number) => {
    const contents = new Uint8Array(128);
    contents.set(bytes.subarray((number - 1) * 128, number * 128));
    return number >= 1 && number <= 720 ? contents : undefined;
  };
  return { kind: 'disk', description: 'test', sectorBytes: 128, sectorCount: 720, sector };
}
