/**
 * Sees a program look at the keyboard, the controls and the clock, by decoding each instruction before it runs. That
 * is slow, so only some frames are watched: more of them while typed keys wait, and all while one is on its way.
 */

import type { Cpu } from '../../cpu/cpu.js';
import { OPCODES } from '../../cpu/opcodes.js';
import { readWord } from '../../cpu/words.js';
import { CH, RTCLOK, RTCLOK_BYTES, STICK0, STRIG0 } from '../../firmware/locations.js';
import type { Machine, MachineObserver, MachineStop } from '../../machine/machine.js';
import { KBCODE, SKSTAT } from '../../machine/registers.js';
import { watchMachine } from '../machine-observers.js';
import { OS_START } from './hooks.js';
import { CONTROLS_AT, isControlAddress, isKeyboardAddress } from './input-addresses.js';
import type { Typist } from './typist.js';

export interface PollState {
  isWatching: boolean;
  watchUntilFrame: number;
  /** When the present run of fruitless looks began, if there is one. */
  firstLook: number | null;
  lastLook: number;
  lastControlLook: number | null;
  clockReads: number;
}

/** Primes, so that a loop which keeps step with the frames is still caught. */
const FRAMES_PER_CHECK = { typing: 7, starting: 53, settled: 211 } as const;
const STARTING_FRAMES = 3600;
const FRAMES_AFTER_LOOK = 12;
/** Looks that are further apart than this belong to a program that is busy with something else. */
const LONGEST_GAP_SECONDS = 10;
const VKEYBD = 0x208;
const SKRES = 0xd20a;
const SHADOWS_AT_REST = new Map([
  [STICK0, 0x0f],
  [STRIG0, 1],
]);
const KEY_UP = 0x04;
/** A program with a keyboard interrupt of its own need never look, so it is given a key this often. */
const FRAMES_PER_UNASKED_KEY = 60;

/** The address that the next instruction will read, or -1. */
function addressRead({ memory, pc, x, y }: Cpu): number {
  const opcode = OPCODES[memory[pc]];
  if (opcode?.access !== 'read') return -1;
  const low = memory[(pc + 1) & 0xffff];
  const word = low | (memory[(pc + 2) & 0xffff] << 8);
  if (opcode.mode === 'zeroPage') return low;
  if (opcode.mode === 'absolute') return word;
  if (opcode.mode === 'absoluteX') return word + x;
  if (opcode.mode === 'absoluteY') return word + y;
  if (opcode.mode === 'indirectY') return readWord(memory, low) + y;
  return opcode.mode === 'indirectX' ? readWord(memory, (low + x) & 0xff) : -1;
}

/** SKSTAT serves the serial port too. What is done next with the byte shows which the program is after. */
function testsSerialPort({ memory, pc }: Cpu): boolean {
  const next = OPCODES[memory[pc + 3]];
  if (next?.mnemonic === 'AND' && next.mode === 'immediate') return (memory[pc + 4] & KEY_UP) === 0;
  if (next?.mode === 'absolute') return readWord(memory, pc + 4) === SKRES;
  return next?.mnemonic === 'BMI' || next?.mnemonic === 'BPL';
}

export class PollWatch {
  state: PollState = {
    isWatching: false,
    watchUntilFrame: 0,
    firstLook: null,
    lastLook: 0,
    lastControlLook: null,
    clockReads: 0,
  };
  readonly #machine: Machine;
  readonly #typist: Typist;
  /** What the present instruction will read. It is noted only then, since a key may come down meanwhile. */
  #awaited = -1;
  readonly #observer: MachineObserver = {
    instruction: (cpu) => {
      const address = this.#isInOs(cpu.pc) ? -1 : addressRead(cpu);
      if (cpu.pc === readWord(cpu.memory, VKEYBD)) this.#noteKeyInterrupt(cpu.pc);
      this.#awaited = address === SKSTAT && testsSerialPort(cpu) ? -1 : address;
    },
    read: (address) => {
      if (address !== this.#awaited) return;
      this.#awaited = -1;
      this.noteRead(address);
    },
    write: () => {},
  };

  constructor(machine: Machine, typist: Typist) {
    this.#machine = machine;
    this.#typist = typist;
  }

  get idleCycles(): number {
    const { firstLook, lastLook } = this.state;
    return firstLook === null ? 0 : lastLook - firstLook;
  }

  /** Output or input shows that the program is not just waiting. */
  noteActivity(): void {
    this.state.firstLook = null;
  }

  /** `isInHandler` says that K: is waiting, which needs no watching. */
  beginFrame(frame: number, isInHandler: boolean): void {
    const typist = this.#typist;
    const isTyping = typist.pending > 0;
    const isDue =
      frame % FRAMES_PER_CHECK[isTyping ? 'typing' : frame < STARTING_FRAMES ? 'starting' : 'settled'] === 0;
    const isFollowing = isTyping && (typist.isOnItsWay(frame) || frame < this.state.watchUntilFrame);
    this.state.isWatching = !isInHandler && (isDue || isFollowing);
    const handler = readWord(this.#machine.memory, VKEYBD);
    if (!isTyping || isInHandler || handler === 0 || this.#isInOs(handler)) return;
    if (frame % FRAMES_PER_UNASKED_KEY === 0) typist.wantKey('hardware');
  }

  /** As the machine's own `run`. */
  run(until: number): MachineStop {
    const machine = this.#machine;
    if (!this.state.isWatching) return machine.run(until);
    const stopWatching = watchMachine(machine, this.#observer);
    try {
      return machine.run(until);
    } finally {
      stopWatching();
    }
  }

  /** The program reads this address: by an instruction, or by the built-in BASIC's PEEK. */
  noteRead(address: number): void {
    if (isKeyboardAddress(address)) this.#note(this.#lookAtKeyboard(address));
    else if (isControlAddress(address)) this.#note(this.#lookAtControls(address));
    else if (address >= RTCLOK && address < RTCLOK + RTCLOK_BYTES) this.state.clockReads++;
  }

  #isInOs(address: number): boolean {
    return address >= OS_START && this.#machine.chips.map.isOsShown;
  }

  /** A key that is pressed while the interrupt is off, as in SpartaDOS's disk reads, never gets here. */
  #noteKeyInterrupt(handler: number): void {
    const typist = this.#typist;
    if (!this.#isInOs(handler) && typist.heldKey !== undefined && typist.unseen !== null) typist.noteSeen();
  }

  #lookAtKeyboard(address: number): boolean {
    const typist = this.#typist;
    const isCode = address === CH || address === KBCODE;
    const isDown = typist.heldKey !== undefined && !(this.#machine.peek(SKSTAT) & KEY_UP);
    const isShown = isCode ? this.#machine.peek(address) === typist.unseen && (address === CH || isDown) : isDown;
    if (typist.unseen === null || !isShown) return typist.wantKey(address === CH ? 'shadow' : 'hardware');
    typist.noteSeen();
    return true;
  }

  #lookAtControls(address: number): boolean {
    const typist = this.#typist;
    const controls = CONTROLS_AT.get(address) ?? [];
    const { heldControl } = typist;
    if (heldControl === undefined || !controls.includes(heldControl)) {
      if (typist.wantControl(controls)) return true;
      this.state.lastControlLook = this.#machine.cycles;
      return false;
    }
    // The shadows follow only at the next vertical blank.
    if (typist.unseen !== null && this.#machine.memory[address] !== SHADOWS_AT_REST.get(address)) typist.noteSeen();
    return true;
  }

  get #frame(): number {
    return Math.floor(this.#machine.cycles / this.#machine.cyclesPerFrame);
  }

  #note(isAnswered: boolean): void {
    const { state } = this;
    const { cycles, television } = this.#machine;
    const isNewRun = cycles - state.lastLook > LONGEST_GAP_SECONDS * television.cyclesPerSecond;
    if (isAnswered) {
      state.firstLook = null;
      state.watchUntilFrame = this.#frame + FRAMES_AFTER_LOOK;
      return;
    }
    if (state.firstLook === null || isNewRun) state.firstLook = cycles;
    state.lastLook = cycles;
  }
}
