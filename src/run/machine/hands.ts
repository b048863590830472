/** Puts together all that holds a key or a control down, and hands it to the machine at the start of each frame. */

import { CONSOLE_KEYS, type Control, Controls, type ControlsState, STICK_DIRECTIONS } from '../../machine/controls.js';
import { type Inputs, NO_INPUTS } from '../../machine/inputs.js';
import type { Machine } from '../../machine/machine.js';
import type { InputScript } from '../input-script.js';
import type { LiveInput } from '../live-input.js';
import { LiveKeys, type LiveKeysState } from './live-keys.js';
import type { Typist } from './typist.js';

/** For going back in time. A suspended run keeps none of it, since whoever resumes it holds nothing. */
export interface HandsState {
  readonly keys: LiveKeysState;
  readonly controls: ControlsState;
  readonly joysticks: { held: number; fresh: number; framesLeft: number }[];
  readonly switches: readonly [
    isAttended: boolean,
    isShiftDown: boolean,
    breakFrames: number,
    isResetDue: boolean,
    mayHaveHeld: boolean,
  ];
}

const [KEY, SHIFT, CONTROL] = [0x3f, 0x40, 0x80];
const [DIRECTIONS, TRIGGER_BIT] = [0x0f, 4];
/** So that the briefest touch lasts through a vertical blank, and is still in its shadow for a loop to read. */
const SHORTEST_FRAMES = 3;

function bitOf(controls: readonly Control[], control: Control | undefined): number {
  return control !== undefined && controls.includes(control) ? 1 << controls.indexOf(control) : 0;
}

export class Hands implements LiveInput {
  readonly controls: Controls;
  script: InputScript | undefined;
  isAttended = false;
  isShiftDown = false;
  readonly #machine: Machine;
  readonly #keys: LiveKeys;
  /** The switches that are closed now, and those that closed lately, with the frames for which they still count. */
  #joysticks = NO_INPUTS.sticks.map(() => ({ held: 0, fresh: 0, framesLeft: 0 }));
  #breakFrames = 0;
  #isResetDue = false;
  /** False only when it is known that nothing was held, so that inputs set on the machine itself are left alone. */
  #mayHaveHeld = true;

  constructor(machine: Machine, typist: Typist, isStarting: () => boolean) {
    this.#machine = machine;
    this.#keys = new LiveKeys(machine, typist, isStarting);
    this.controls = new Controls(() => machine.cycles);
  }

  get isKeyHeld(): boolean {
    return this.#keys.isHeld;
  }

  /** The first frame in which anything may be held. It is this one unless all is known to be at rest. */
  restsUntil(frame: number): number {
    return this.isAttended || this.#mayHaveHeld ? frame : (this.script?.nextChange(frame) ?? Infinity);
  }

  keyDown(code: number): void {
    this.#keys.down(code);
  }

  keyUp(code: number): void {
    this.#keys.up(code);
  }

  setJoystick(port: number, switches: number): void {
    const joystick = this.#joysticks[port];
    const closed = switches & ~joystick.held;
    if (closed) Object.assign(joystick, { fresh: closed, framesLeft: SHORTEST_FRAMES });
    joystick.held = switches;
  }

  pressBreak(): void {
    this.#keys.forget();
    this.#breakFrames = SHORTEST_FRAMES;
  }

  pressReset(): void {
    this.#keys.forget();
    this.#isResetDue = true;
  }

  releaseAll(): void {
    this.#keys.up();
    this.controls.releaseAll();
    this.isShiftDown = false;
    for (const joystick of this.#joysticks) joystick.held = 0;
  }

  save(): HandsState {
    const switches = [
      this.isAttended,
      this.isShiftDown,
      this.#breakFrames,
      this.#isResetDue,
      this.#mayHaveHeld,
    ] as const;
    return structuredClone({
      keys: this.#keys.state,
      controls: this.controls.save(),
      joysticks: this.#joysticks,
      switches,
    });
  }

  restore(state: HandsState): void {
    const { keys, controls, joysticks, switches } = structuredClone(state);
    this.#keys.state = keys;
    this.controls.restore(controls);
    this.#joysticks = joysticks;
    [this.isAttended, this.isShiftDown, this.#breakFrames, this.#isResetDue, this.#mayHaveHeld] = switches;
  }

  /** Says whether the script or the player holds anything. `bootKeys` are console keys. */
  apply(frame: number, typed: number | undefined, control: Control | undefined, bootKeys: number): boolean {
    const { controls } = this;
    if (this.#isResetDue) this.#machine.pressReset();
    this.#isResetDue = false;
    const scripted = this.script?.inputsAt(frame);
    const code = this.#keys.codeAt(frame, typed);
    const live = this.#takeSwitches(scripted ?? NO_INPUTS);
    const isTouched = scripted !== undefined || controls.isTouched || live !== undefined || code !== typed;
    const isHolding = isTouched || code !== undefined || control !== undefined || bootKeys !== 0;
    if (!isHolding && !this.#mayHaveHeld) return false;
    this.#mayHaveHeld = isHolding;
    const base = live ?? scripted ?? NO_INPUTS;
    const stick = base.sticks[0] | (~controls.stick & DIRECTIONS) | bitOf(STICK_DIRECTIONS, control);
    const key = code !== undefined && { key: code & KEY, shift: (code & SHIFT) !== 0, control: (code & CONTROL) !== 0 };
    const inputs: Inputs = {
      ...base,
      ...key,
      sticks: base.sticks.with(0, stick),
      triggers: base.triggers | (controls.trigger ^ 1) | bitOf(['trigger'], control),
      consoleKeys: base.consoleKeys | (~controls.consoleKeys & 7) | bitOf(CONSOLE_KEYS, control) | bootKeys,
    };
    if (JSON.stringify(inputs) !== JSON.stringify(this.#machine.inputs)) this.#machine.inputs = inputs;
    return isTouched;
  }

  /** `base` with the player's joysticks, SHIFT and BREAK for one frame, unless they are all at rest. */
  #takeSwitches(base: Inputs): Inputs | undefined {
    const isBreakDown = this.#breakFrames > 0;
    const isMoved = this.#joysticks.some(({ held, framesLeft }) => held !== 0 || framesLeft > 0);
    if (!isMoved && !isBreakDown && !this.isShiftDown) return undefined;
    const closed = this.#joysticks.map(({ held, fresh, framesLeft }) => held | (framesLeft > 0 ? fresh : 0));
    for (const joystick of this.#joysticks) joystick.framesLeft = Math.max(0, joystick.framesLeft - 1);
    if (isBreakDown) this.#breakFrames--;
    return {
      ...base,
      sticks: base.sticks.map((stick, port) => stick | (closed[port] & DIRECTIONS)),
      triggers: closed.reduce((bits, switches, port) => bits | ((switches >> TRIGGER_BIT) << port), base.triggers),
      shift: base.shift || this.isShiftDown,
      break: base.break || isBreakDown,
    };
  }
}
