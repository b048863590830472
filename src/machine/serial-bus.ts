/**
 * The serial cable as the computer sees it. Times are cycles since power-on. The devices' answer is a waveform, which
 * POKEY samples with its own clock, so a wrong speed garbles it as it would on the real thing.
 */

export interface SerialBus {
  /** A byte that POKEY has finished sending at `time`. */
  transmit(byte: number, cyclesPerBit: number, time: number): void;
  setCommand(isAsserted: boolean, time: number): void;
  setMotor(isOn: boolean, time: number): void;
  /** The level of the data-in line: 1 when idle. `time` is never before that of an earlier `transmit` or `set…`. */
  levelAt(time: number): number;
  /** The first time at or after `time` when the line falls to 0, as things now stand, or Infinity. No side effects. */
  nextFall(time: number): number;
}

export const EMPTY_SERIAL_BUS: SerialBus = {
  transmit: () => {},
  setCommand: () => {},
  setMotor: () => {},
  levelAt: () => 1,
  nextFall: () => Number.POSITIVE_INFINITY,
};
