/**
 * Watches a program look at the keyboard and the controls. A look at the keyboard presses the next typed key, and a
 * run of looks that find nothing new measures how long the program has been waiting.
 */

import type { Cpu, Observer } from '../../cpu/cpu.js';
import { OPCODES } from '../../cpu/opcodes.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../../machine/clock.js';
import { CONSOLE_KEYS, type Control, STICK_DIRECTIONS } from '../../machine/controls.js';
import { CONSOL, KBCODE, PORTA, PORTB, SKSTAT, TRIG0 } from '../../machine/registers.js';
import type { Atari } from '../atari.js';
import { NO_KEY } from '../keyboard/keyboard.js';
import { CH, PADDL0, STICK0, STRIG0 } from '../locations.js';
import { readControls } from '../power-up.js';
import { ATRACT } from './vertical-blank.js';

const CONTROL_SHADOWS = 24;
const TRIGGERS = 4;
export const CONTROLS_AT: ReadonlyMap<number, readonly Control[]> = new Map<number, readonly Control[]>([
  [CONSOL, CONSOLE_KEYS],
  [STICK0, STICK_DIRECTIONS],
  [PORTA, STICK_DIRECTIONS],
  [STRIG0, ['trigger']],
  [TRIG0, ['trigger']],
]);

/** The debounce and repeat timers, which programs watch to see whether a key is down, and what a press sets them to. */
const KEYDEL = 753;
const SRTIMR = 555;
const DEBOUNCE_FRAMES = 3;
const FRAMES_BEFORE_REPEAT = 48;

/** Looks that are further apart than this belong to a program that is busy with something else. */
const LONGEST_GAP = 10 * CYCLES_PER_SECOND;
/** A key left in CH for this many looks and this long is not the one wanted, and the next takes its place. */
const LOOKS_AT_UNWANTED_KEY = 16;
const CYCLES_OF_UNWANTED_KEY = CYCLES_PER_SECOND / 2;

/** A prime, so that a loop which keeps step with the frames is still caught. */
const FRAMES_PER_SPOT_CHECK = 17;

export interface PollingState {
  /** When the present run of fruitless looks began, if there is one, and when it last grew. */
  firstLook?: number;
  lastLook: number;
  /** When the key in CH was first seen, and how often since. */
  keySeenAt: number;
  looksAtKey: number;
  /** On the 6502's own count of cycles. */
  watchUntil?: number;
}

export class Polling implements Observer {
  state: PollingState = { lastLook: 0, keySeenAt: 0, looksAtKey: 0 };
  /** When the program last looked at the controls in vain. */
  lastLookAtControls: number = Number.NEGATIVE_INFINITY;
  readonly #atari: Atari;

  constructor(atari: Atari) {
    this.#atari = atari;
  }

  get idleCycles(): number {
    const { firstLook, lastLook } = this.state;
    return firstLook === undefined ? 0 : lastLook - firstLook;
  }

  /**
   * Watching slows the 6502 fourfold. So machine code is watched as a call begins and for a while after it has looked for
   * input, and otherwise only on spot checks. Gives how many more cycles to watch for, or 0 for none in this frame.
   */
  get cyclesToWatch(): number {
    const { cpu, clock } = this.#atari;
    if (Math.floor(clock.cycles / CYCLES_PER_FRAME) % FRAMES_PER_SPOT_CHECK === 0) return CYCLES_PER_FRAME;
    return Math.max(0, (this.state.watchUntil ?? CYCLES_PER_FRAME) - cpu.cycles);
  }

  /** A call has returned, so the next that runs is the start of another. */
  noteReturn(): void {
    this.#watchFor(CYCLES_PER_FRAME);
  }

  /** Output shows that the program is not just waiting. */
  noteActivity(): void {
    this.state.firstLook = undefined;
  }

  noteKey(): void {
    this.noteActivity();
    this.state.looksAtKey = 0;
    this.#atari.memory[ATRACT] = 0;
  }

  /** To be called just before a program reads `address`. */
  look(address: number): void {
    if (isKeyboardAddress(address)) {
      if (this.#pressKey()) this.noteKey();
      else this.#findNothing();
      const { memory, keyboard } = this.#atari;
      if (address === KEYDEL) memory[KEYDEL] = keyboard.isHeld ? DEBOUNCE_FRAMES : 0;
      if (address === SRTIMR) memory[SRTIMR] = keyboard.isHeld ? FRAMES_BEFORE_REPEAT : 0;
    } else if (isControlAddress(address)) this.#lookAtControls(address);
  }

  /** A key must be in CH before the read, or code that reads it and then clears it would lose the key. */
  instruction({ memory, pc }: Cpu): void {
    const operand = memory[pc + 1] | (memory[pc + 2] << 8);
    if (!isKeyboardAddress(operand)) return;
    const opcode = OPCODES[memory[pc]];
    if (opcode?.mode !== 'absolute' || opcode.access === 'write' || opcode.access === 'none') return;
    this.#watchFor(LONGEST_GAP);
    this.look(operand);
  }

  read(address: number): void {
    if (!isControlAddress(address)) return;
    this.#watchFor(LONGEST_GAP);
    this.#lookAtControls(address);
  }

  write(): void {}

  #watchFor(cycles: number): void {
    this.state.watchUntil = Math.max(this.state.watchUntil ?? 0, this.#atari.cpu.cycles + cycles);
  }

  #pressKey(): boolean {
    const { memory, keyboard, clock } = this.#atari;
    const { state } = this;
    if (memory[CH] === NO_KEY) return keyboard.press();
    if (state.looksAtKey++ === 0) state.keySeenAt = clock.cycles;
    const isUnwanted =
      state.looksAtKey >= LOOKS_AT_UNWANTED_KEY && clock.cycles - state.keySeenAt >= CYCLES_OF_UNWANTED_KEY;
    if (isUnwanted && keyboard.hasKey()) memory[CH] = NO_KEY;
    return keyboard.press();
  }

  #lookAtControls(address: number): void {
    const { controls, keyboard, memory, clock } = this.#atari;
    const scripted = keyboard.pending > 0 && controls.isAtRest && keyboard.takeControl(CONTROLS_AT.get(address) ?? []);
    if (scripted) {
      controls.tap(scripted);
      // A slow loop might not look again before the tap is over.
      readControls(memory, controls);
    }
    if (controls.isTouched) this.noteActivity();
    else {
      this.#findNothing();
      this.lastLookAtControls = clock.cycles;
    }
  }

  #findNothing(): void {
    const { state } = this;
    const now = this.#atari.clock.cycles;
    if (state.firstLook === undefined || now - state.lastLook > LONGEST_GAP) state.firstLook = now;
    state.lastLook = now;
  }
}

export function isKeyboardAddress(address: number): boolean {
  return address === CH || address === KBCODE || address === SKSTAT || address === KEYDEL || address === SRTIMR;
}

export function isControlAddress(address: number): boolean {
  if (address < TRIG0) return address >= PADDL0 && address < PADDL0 + CONTROL_SHADOWS;
  return address < TRIG0 + TRIGGERS || address === CONSOL || address === PORTA || address === PORTB;
}
