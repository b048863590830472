/** The 6520 PIA: two ports, and control lines that run the tape's motor and announce a serial command. */

export interface PiaState {
  readonly outputs: readonly number[];
  readonly directions: readonly number[];
  readonly controls: readonly number[];
}

const SELECTS_DATA = 0x04;

export class Pia {
  /** When the IRQ line went low; Infinity while it is high. */
  irqSince: number = Number.POSITIVE_INFINITY;
  /** By port: the lines that something outside holds low. */
  readonly heldLow: number[] = [0, 0];
  readonly #outputs = [0, 0];
  readonly #directions = [0, 0];
  readonly #controls = [0, 0];

  /** Lines that are inputs are pulled up. */
  get portB(): number {
    return (this.#outputs[1] | ~this.#directions[1]) & 0xff;
  }

  get isMotorOn(): boolean {
    return (this.#controls[0] & 0x38) === 0x30;
  }

  get isCommandAsserted(): boolean {
    return (this.#controls[1] & 0x38) === 0x30;
  }

  peek(register: number): number {
    const port = register & 1;
    if (register & 2) return this.#controls[port];
    if (!(this.#controls[port] & SELECTS_DATA)) return this.#directions[port];
    return (this.#outputs[port] | ~this.#directions[port]) & ~this.heldLow[port] & 0xff;
  }

  read(register: number, _time: number): number {
    return this.peek(register);
  }

  write(register: number, value: number, _time: number): void {
    const port = register & 1;
    if (register & 2) this.#controls[port] = value & 0x3f;
    else if (this.#controls[port] & SELECTS_DATA) this.#outputs[port] = value;
    else this.#directions[port] = value;
  }

  reset(): void {
    for (const registers of [this.#outputs, this.#directions, this.#controls]) registers.fill(0);
  }

  save(): PiaState {
    return { outputs: [...this.#outputs], directions: [...this.#directions], controls: [...this.#controls] };
  }

  restore({ outputs, directions, controls }: PiaState): void {
    Object.assign(this.#outputs, outputs);
    Object.assign(this.#directions, directions);
    Object.assign(this.#controls, controls);
  }
}
