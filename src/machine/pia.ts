/**
 * The 6520 PIA: two ports, and control lines that run the tape's motor and announce a serial command.
 * No device here drives its two input lines, so their interrupts never come.
 */

export interface PiaPort {
  output: number;
  direction: number;
  /** With the interrupt flag of the control line. */
  control: number;
  isLineLow: boolean;
  /** An edge that the line made as an output, which is flagged if it becomes an input. */
  hasEdge: boolean;
}

export interface PiaState {
  readonly ports: readonly PiaPort[];
  readonly irqSince: number | null;
}

const [PORT_A, PORT_B] = [0, 1];
const SELECTS_DATA = 0x04;
const LINE_MODE = 0x38;
const [HANDSHAKE, PULSE, LOW, HIGH] = [0x20, 0x28, 0x30, 0x38];
const LINE_IS_OUTPUT = 0x20;
/** While the line is an input. */
const IRQ_ENABLED = 0x08;
const RISING_EDGE = 0x10;
const IRQ_FLAG = 0x40;
const WRITABLE = 0x3f;

function resetPort(): PiaPort {
  return { output: 0, direction: 0, control: 0, isLineLow: false, hasEdge: false };
}

function isInterrupting({ control }: PiaPort): boolean {
  return (control & IRQ_FLAG) !== 0 && (control & IRQ_ENABLED) !== 0;
}

/** Port A remembers that its line has been low; port B, that it was last driven from low to high. */
function writeControl(port: PiaPort, isPortA: boolean, value: number): void {
  const mode = value & LINE_MODE;
  const isInput = !(value & LINE_IS_OUTPUT);
  const isFlagged = port.control & IRQ_FLAG || (port.hasEdge && (!isPortA || value & RISING_EDGE));
  port.control = (value & WRITABLE) | (isInput && isFlagged ? IRQ_FLAG : 0);
  if (isInput || mode === PULSE) port.hasEdge = false;
  else if (mode === LOW) port.hasEdge = isPortA;
  else if (mode === HIGH && port.isLineLow) port.hasEdge = true;
  if (mode !== HANDSHAKE) port.isLineLow = mode === LOW;
}

/** In handshake mode, reading port A or writing port B lowers its line. */
function strobe(port: PiaPort): void {
  if ((port.control & LINE_MODE) === HANDSHAKE) port.isLineLow = true;
}

export class Pia {
  /** When the IRQ line went low; Infinity while it is high. */
  irqSince: number = Number.POSITIVE_INFINITY;
  /** By port: the lines that something outside holds low. */
  readonly heldLow: number[] = [0, 0];
  #ports = [resetPort(), resetPort()];

  /** What was last written to port B, whether or not its lines are outputs. */
  get portBOutput(): number {
    return this.#ports[PORT_B].output;
  }

  /** Lines that are inputs are pulled up. */
  get portB(): number {
    const { output, direction } = this.#ports[PORT_B];
    return (output | ~direction) & 0xff;
  }

  get isMotorOn(): boolean {
    return this.#ports[PORT_A].isLineLow;
  }

  get isCommandAsserted(): boolean {
    return this.#ports[PORT_B].isLineLow;
  }

  /** Port A reads its lines; port B reads an output back as it was written. */
  peek(register: number): number {
    const index = register & 1;
    const { output, direction, control } = this.#ports[index];
    if (register & 2) return control;
    if (!(control & SELECTS_DATA)) return direction;
    const heldLow = index === PORT_A ? this.heldLow[index] : this.heldLow[index] & ~direction;
    return (output | ~direction) & ~heldLow & 0xff;
  }

  /** Reading a port's data clears its interrupt. */
  read(register: number, time: number): number {
    const port = this.#ports[register & 1];
    if (!(register & 2) && port.control & SELECTS_DATA) {
      port.control &= WRITABLE;
      if (register === PORT_A) strobe(port);
      this.#driveIrq(time);
    }
    return this.peek(register);
  }

  write(register: number, value: number, time: number): void {
    const port = this.#ports[register & 1];
    if (register & 2) {
      writeControl(port, (register & 1) === PORT_A, value);
      this.#driveIrq(time);
    } else if (port.control & SELECTS_DATA) {
      port.output = value;
      if (register === PORT_B) strobe(port);
    } else port.direction = value;
  }

  reset(): void {
    this.#ports = [resetPort(), resetPort()];
    this.irqSince = Number.POSITIVE_INFINITY;
  }

  save(): PiaState {
    return { ports: structuredClone(this.#ports), irqSince: Number.isFinite(this.irqSince) ? this.irqSince : null };
  }

  restore({ ports, irqSince }: PiaState): void {
    this.#ports = ports.map((port) => ({ ...port }));
    this.irqSince = irqSince ?? Number.POSITIVE_INFINITY;
  }

  #driveIrq(time: number): void {
    this.irqSince = this.#ports.some(isInterrupting) ? Math.min(this.irqSince, time + 1) : Number.POSITIVE_INFINITY;
  }
}
