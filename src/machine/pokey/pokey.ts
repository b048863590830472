/**
 * POKEY, exact to the cycle. Times are cycles since power-on. It wakes only for what someone could notice: an enabled
 * interrupt, a byte or a key under way, a pulse that is listened to. What happens on a cycle comes before an access.
 */

import type { Inputs } from '../inputs.js';
import type { SerialBus } from '../serial-bus.js';
import { clock15kHz, NEVER } from './clocks.js';
import { type KeyboardState, KeyScanner } from './keyboard.js';
import { Noise, type NoiseState } from './noise.js';
import { Paddles, type PaddlesState } from './paddles.js';
import { AUDCTL, IRQ, POKEY_READ, POKEY_WRITE, SKCTL } from './registers.js';
import { SerialPort, type SerialPortState } from './serial-port.js';
import { Sound, type SoundControls } from './sound.js';
import { Status, type StatusState } from './status.js';
import { TIMERS, Timers, type TimersState } from './timers.js';

export interface PokeyState {
  readonly time: number;
  readonly clocksStartedAt: number;
  readonly controls: SoundControls;
  readonly noise: NoiseState;
  readonly timers: TimersState;
  readonly status: StatusState;
  readonly serial: SerialPortState;
  readonly keyboard: KeyboardState;
  readonly paddles: PaddlesState;
}

const IRQ_OF_TIMER = [IRQ.timer1, IRQ.timer2, 0, IRQ.timer4];
/** From a timer's firing to IRQST and to its channel. */
const PULSE_DELAY = 1;

function infinityIfNever(time: number): number {
  return time < NEVER ? time : Number.POSITIVE_INFINITY;
}

export class Pokey {
  /** When the IRQ line went low, or will for something that has already happened; Infinity while it is high. */
  irqSince: number = Number.POSITIVE_INFINITY;
  /** `irqSince` cannot change before this time unless a register or an input does. It may be too early. */
  nextEventAt: number = Number.POSITIVE_INFINITY;
  readonly #noise = new Noise();
  readonly #timers = new Timers();
  readonly #status = new Status();
  readonly #keyboard = new KeyScanner(this.#status);
  readonly #paddles = new Paddles();
  readonly #serial: SerialPort;
  readonly #controls: SoundControls = { audc: [0, 0, 0, 0], audctl: 0, isSpeakerOut: false };
  #sound: Sound | undefined;
  #time = 0;
  /** The next event, with those that only make sound. */
  #nextStepAt = NEVER;
  /** When initialisation ended; NEVER while it lasts. */
  #clocksStartedAt = NEVER;

  constructor(serial: SerialBus) {
    this.#serial = new SerialPort(serial, this.#timers, this.#status);
  }

  get hasListener(): boolean {
    return this.#sound !== undefined;
  }

  /** When POTGO was last written. */
  get paddleScanStart(): number {
    return this.#paddles.state.since - 1;
  }

  get noiseState(): PokeyState['noise'] {
    return this.#noise.save();
  }

  /** Afterwards `nextEventAt` is later than `time`. */
  advanceTo(time: number): void {
    if (time <= this.#time) return;
    while (this.#nextStepAt <= time) this.#step(this.#nextStepAt);
    this.#time = time;
    this.#timers.advanceTo(time);
    this.#sound?.advanceTo(time);
  }

  /** The serial bus may now answer differently. The chip has been advanced to `time` before the change. */
  noteSerialChange(time: number): void {
    this.advanceTo(time);
    this.#serial.watchLine(this.#time);
    this.#plan();
  }

  /** Has no effect that a program could see. */
  read(register: number, time: number): number {
    if (register === POKEY_READ.random) return this.#noise.randomAt(time);
    if (register < POKEY_READ.allpot) return this.#paddles.read(register, time);
    if (this.nextEventAt <= time) this.advanceTo(time);
    switch (register) {
      case POKEY_READ.allpot:
        return this.#paddles.countingAt(time);
      case POKEY_READ.kbcode:
        return this.#keyboard.state.code;
      case POKEY_READ.serin:
        return this.#serial.state.received;
      case POKEY_READ.irqst:
        return 0xff ^ this.#status.state.pending;
      case POKEY_READ.skstat:
        return 0xff ^ (this.#status.state.errors | this.#keyboard.status | this.#serial.statusAt(time));
      default:
        return 0xff;
    }
  }

  write(register: number, value: number, time: number): void {
    const isVolume = register < POKEY_WRITE.audctl && register & 1;
    if (!isVolume || this.#sound) this.advanceTo(time);
    this.#catchUpSilentChannels();
    if (isVolume) {
      this.#controls.audc[register >> 1] = value;
      if (!this.#sound) return;
      this.#sound.noteControls(this.#time);
    } else this.#writeControl(register, value, this.#time);
    this.#plan();
  }

  setInputs(inputs: Inputs, time: number): void {
    this.advanceTo(time);
    this.#keyboard.setInputs(inputs);
    this.#paddles.setPositions(inputs.paddles, this.#time);
    this.#plan();
  }

  /** GTIA's speaker is mixed in with the four channels. */
  setSpeaker(isOut: boolean, time: number): void {
    this.advanceTo(time);
    this.#controls.isSpeakerOut = isOut;
    this.#sound?.noteControls(this.#time);
  }

  /** Makes sound from `time` on, which piles up until it is taken. */
  listen(sampleRate: number, cyclesPerSecond: number, time: number): void {
    this.advanceTo(time);
    this.#sound = new Sound(this.#controls, this.#noise, sampleRate, cyclesPerSecond, this.#time);
    this.#catchUpSilentChannels();
    this.#plan();
  }

  stopListening(): void {
    this.#sound = undefined;
    this.#plan();
  }

  /** The mono samples, from -1 to 1, between the last call and `time`. There are none unless someone listens. */
  takeSamples(time: number): Float32Array {
    this.advanceTo(time);
    return this.#sound?.takeSamples(this.#time) ?? new Float32Array(0);
  }

  /** Two chips with the same past give equal states once they are advanced to the same time. */
  save(): PokeyState {
    return structuredClone({
      time: this.#time,
      clocksStartedAt: this.#clocksStartedAt,
      controls: this.#controls,
      noise: this.#noise.save(),
      timers: this.#timers.state,
      status: this.#status.state,
      serial: this.#serial.state,
      keyboard: this.#keyboard.state,
      paddles: this.#paddles.state,
    });
  }

  /** If the time jumps, a listener hears on from there, and loses the samples not yet taken. */
  restore(saved: PokeyState): void {
    const state = structuredClone(saved);
    const hasJumped = state.time !== this.#time;
    this.#time = state.time;
    this.#clocksStartedAt = state.clocksStartedAt;
    Object.assign(this.#controls, state.controls);
    this.#noise.restore(state.noise);
    this.#timers.state = state.timers;
    this.#status.state = state.status;
    this.#serial.state = state.serial;
    this.#keyboard.state = state.keyboard;
    this.#paddles.state = state.paddles;
    if (this.#sound && hasJumped) this.listen(this.#sound.sampleRate, this.#sound.cyclesPerSecond, state.time);
    this.#sound?.noteControls(state.time);
    this.#plan();
  }

  #writeControl(register: number, value: number, time: number): void {
    if (register < POKEY_WRITE.audctl) this.#timers.setDivisor(register >> 1, value);
    else if (register === POKEY_WRITE.irqen) this.#status.enable(value, time);
    else if (register === POKEY_WRITE.skres) this.#status.state.errors = 0;
    else if (register === POKEY_WRITE.potgo) this.#paddles.startScan(time);
    else if (register === POKEY_WRITE.serout) this.#serial.queue(value);
    else if (register === POKEY_WRITE.skctl && value !== this.#serial.state.control) this.#writeSkctl(value, time);
    else if (register === POKEY_WRITE.audctl && value !== this.#controls.audctl) {
      this.#controls.audctl = value;
      this.#connectClocks(time);
      this.#sound?.noteControls(time);
    } else if (register === POKEY_WRITE.stimer) {
      this.#timers.restart(time);
      this.#sound?.restart(time);
    }
  }

  #catchUpSilentChannels(): void {
    for (let timer = 0; timer < TIMERS && this.#sound; timer++) {
      this.#sound.catchUpSilent(timer, this.#timers.pulseParity(timer, PULSE_DELAY, this.#time));
    }
  }

  #writeSkctl(value: number, time: number): void {
    this.#clocksStartedAt = value & SKCTL.running ? Math.min(this.#clocksStartedAt, time) : NEVER;
    const lineClock = clock15kHz(this.#clocksStartedAt);
    this.#connectClocks(time);
    this.#keyboard.setControl(value, lineClock, time);
    this.#paddles.setClock((value & SKCTL.fastPots) !== 0, lineClock, time);
    this.#serial.setControl(value, time);
  }

  #connectClocks(time: number): void {
    const { audctl } = this.#controls;
    this.#noise.setMode((audctl & AUDCTL.poly9) !== 0, this.#clocksStartedAt === NEVER, time);
    this.#timers.connect(audctl, this.#clocksStartedAt, time);
  }

  #step(time: number): void {
    this.#time = time;
    this.#timers.advanceTo(time);
    this.#sound?.advanceTo(time);
    for (let timer = 0; timer < TIMERS; timer++) {
      if (!this.#timers.isPulseAt(timer, PULSE_DELAY, time)) continue;
      this.#status.raise(IRQ_OF_TIMER[timer], time);
      this.#sound?.pulse(timer, time);
    }
    this.#serial.step(time);
    this.#keyboard.step(time);
    this.#plan();
  }

  #plan(): void {
    const time = this.#time;
    let eventAt = Math.min(this.#serial.soonestEvent(time), this.#keyboard.soonestEvent(time));
    let pulseAt = NEVER;
    for (let timer = 0; timer < TIMERS; timer++) {
      const isArmed = this.#status.isArmed(IRQ_OF_TIMER[timer]);
      if (isArmed) eventAt = Math.min(eventAt, this.#timers.soonestPulse(timer, PULSE_DELAY, time));
      else if (this.#sound?.isHeard(timer))
        pulseAt = Math.min(pulseAt, this.#timers.soonestPulse(timer, PULSE_DELAY, time));
    }
    this.#nextStepAt = Math.min(eventAt, pulseAt);
    this.nextEventAt = infinityIfNever(eventAt);
    this.irqSince = infinityIfNever(this.#status.state.irqSince);
  }
}
