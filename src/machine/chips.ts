/** The chips and the wires between them: which answers at $D000-$D7FF, and what each access sets off in the others. */

import { Antic, type AnticState, isAnticStatus } from './antic/antic.js';
import { COLLISION_DELAY, Gtia, type GtiaState, gtiaWriteDelay, isCollisionRegister } from './gtia/gtia.js';
import { type Inputs, NO_INPUTS } from './inputs.js';
import { MemoryMap, type Roms } from './memory-map.js';
import type { Model, Television } from './models.js';
import { Pia, type PiaState } from './pia.js';
import { Pokey, type PokeyState } from './pokey/pokey.js';
import { POKEY_READ } from './pokey/registers.js';
import type { SerialBus } from './serial-bus.js';

export interface ChipsState {
  readonly antic: AnticState;
  readonly gtia: GtiaState;
  readonly pokey: PokeyState;
  readonly pia: PiaState;
  readonly cartridgeBank: number;
  readonly inputs: Inputs;
}

export const GTIA_PAGE: number = 0xd0;
export const PIA_PAGE: number = 0xd3;
export const CARTRIDGE_PAGE: number = 0xd5;
const [POKEY_PAGE, ANTIC_PAGE] = [0xd2, 0xd4];
const CARTRIDGE_SENSE = 0x08;

/** Whether a read needs ANTIC to be on its line. Any other needs only its time. */
export function needsBeam(address: number): boolean {
  const page = address >> 8;
  return page === GTIA_PAGE
    ? isCollisionRegister(address & 0x1f)
    : page === ANTIC_PAGE && isAnticStatus(address & 0x0f);
}

export class Chips {
  readonly map: MemoryMap;
  readonly antic: Antic;
  readonly gtia: Gtia;
  readonly pokey: Pokey;
  readonly pia: Pia = new Pia();
  readonly #model: Model;
  readonly #serial: SerialBus;
  #inputs = NO_INPUTS;

  constructor(model: Model, television: Television, roms: Roms, serial: SerialBus) {
    this.#model = model;
    this.#serial = serial;
    this.map = new MemoryMap(model, roms);
    this.gtia = new Gtia(television.register);
    this.antic = new Antic(this.map, this.gtia, television.scanLines);
    this.pokey = new Pokey(serial);
    this.#wireInputs();
  }

  get inputs(): Inputs {
    return this.#inputs;
  }

  get irqSince(): number {
    return Math.min(this.pokey.irqSince, this.pia.irqSince);
  }

  setInputs(inputs: Inputs, time: number): void {
    this.#inputs = inputs;
    this.#wireInputs();
    const paddles = this.#model.isXl ? inputs.paddles.toSpliced(4, 4, ...NO_INPUTS.paddles.slice(4)) : inputs.paddles;
    this.pokey.setInputs({ ...inputs, paddles }, time);
  }

  /** Leaves no mark that a program could see. `cycle` is one of the present scan line's. */
  peek(address: number, cycle: number): number {
    const { antic } = this;
    switch (address >> 8) {
      case GTIA_PAGE:
        if (isCollisionRegister(address & 0x1f)) antic.drawUpTo(cycle, 2 * cycle + COLLISION_DELAY);
        return this.gtia.read(address & 0x1f);
      case POKEY_PAGE:
        return this.pokey.read(address & 0x0f, antic.lineStart + cycle);
      case PIA_PAGE:
        return this.pia.peek(address & 3);
      case ANTIC_PAGE:
        return antic.read(address & 0x0f, cycle);
      default:
        return 0xff;
    }
  }

  /** Whether reading has no effect, and gives the same from this time until a write, an input or one of POKEY's events. */
  isSteady(address: number, time: number): boolean {
    const page = address >> 8;
    if (page === GTIA_PAGE) return !isCollisionRegister(address & 0x1f);
    if (page !== POKEY_PAGE) return false;
    const register = address & 0x0f;
    if (register === POKEY_READ.skstat)
      return this.#serial.levelAt(time) === 1 && this.#serial.nextFall(time) === Infinity;
    return register === POKEY_READ.kbcode || register === POKEY_READ.irqst;
  }

  read(address: number, cycle: number): number {
    if (address >> 8 === PIA_PAGE) return this.#readPia(address & 3, cycle);
    if (address >> 8 === CARTRIDGE_PAGE) this.#switchCartridge(address, undefined, cycle);
    return this.peek(address, cycle);
  }

  write(address: number, value: number, cycle: number): void {
    const { antic } = this;
    const page = address >> 8;
    if (page === GTIA_PAGE) this.#writeGtia(address & 0x1f, value, cycle);
    else if (page === POKEY_PAGE) this.pokey.write(address & 0x0f, value, antic.lineStart + cycle);
    else if (page === ANTIC_PAGE) antic.write(address & 0x0f, value, cycle);
    else if (page === CARTRIDGE_PAGE) this.#switchCartridge(address, value, cycle);
    else if (page === PIA_PAGE)
      this.#changePia(cycle, () => this.pia.write(address & 3, value, antic.lineStart + cycle));
  }

  /** What the XL's RESET key does to the chips. */
  reset(cycle: number): void {
    this.antic.reset(cycle);
    this.#changePia(cycle, () => this.pia.reset());
  }

  save(): ChipsState {
    const { antic, gtia, pokey, pia, map, inputs } = this;
    const cartridgeBank = map.cartridge?.bank ?? 0;
    return { antic: antic.save(), gtia: gtia.save(), pokey: pokey.save(), pia: pia.save(), cartridgeBank, inputs };
  }

  restore({ antic, gtia, pokey, pia, cartridgeBank, inputs }: ChipsState): void {
    this.pia.restore(pia);
    if (this.map.cartridge) this.map.cartridge.bank = cartridgeBank;
    this.map.setPortB(this.pia.portB);
    this.map.update();
    this.#inputs = inputs;
    this.#wireInputs();
    this.antic.restore(antic);
    this.gtia.restore(gtia);
    this.pokey.restore(pokey);
  }

  #writeGtia(register: number, value: number, cycle: number): void {
    const { gtia, antic } = this;
    const wasSpeakerOut = gtia.isSpeakerOut;
    if (!gtia.isTimeless(register)) antic.drawUpTo(cycle, 2 * cycle + gtiaWriteDelay(register));
    const { takesPlayers } = gtia;
    gtia.write(register, value);
    if (gtia.takesPlayers !== takesPlayers) antic.ahead.forget();
    if (gtia.isSpeakerOut !== wasSpeakerOut) this.pokey.setSpeaker(gtia.isSpeakerOut, antic.lineStart + cycle);
  }

  /** In handshake mode a read moves the motor's line. */
  #readPia(register: number, cycle: number): number {
    const { isMotorOn, isCommandAsserted } = this.pia;
    const value = this.pia.read(register, this.antic.lineStart + cycle);
    this.#tellSerialBus(isMotorOn, isCommandAsserted, cycle);
    return value;
  }

  #changePia(cycle: number, change: () => void): void {
    const { isMotorOn, isCommandAsserted } = this.pia;
    this.antic.catchUp(cycle);
    this.antic.ahead.forget();
    change();
    this.map.setPortB(this.pia.portB);
    this.#tellSerialBus(isMotorOn, isCommandAsserted, cycle);
  }

  #tellSerialBus(wasMotorOn: boolean, wasCommandAsserted: boolean, cycle: number): void {
    const { isMotorOn, isCommandAsserted } = this.pia;
    if (isMotorOn === wasMotorOn && isCommandAsserted === wasCommandAsserted) return;
    const time = this.antic.lineStart + cycle;
    this.pokey.advanceTo(time);
    if (isMotorOn !== wasMotorOn) this.#serial.setMotor(isMotorOn, time);
    if (isCommandAsserted !== wasCommandAsserted) this.#serial.setCommand(isCommandAsserted, time);
    this.pokey.noteSerialChange(time);
  }

  #switchCartridge(address: number, value: number | undefined, cycle: number): void {
    const { cartridge } = this.map;
    if (!cartridge) return;
    const { bank } = cartridge;
    cartridge.access(address, value);
    if (cartridge.bank === bank) return;
    this.antic.catchUp(cycle);
    this.antic.ahead.forget();
    this.map.update();
    this.#wireInputs();
  }

  /** The XL has two joystick ports, and uses the lines of the other two for itself. */
  #wireInputs(): void {
    const { sticks, triggers, consoleKeys } = this.#inputs;
    const { isXl } = this.#model;
    this.pia.heldLow[0] = sticks[0] | (sticks[1] << 4);
    this.pia.heldLow[1] = isXl ? 0 : sticks[2] | (sticks[3] << 4);
    this.gtia.consoleKeys = consoleKeys;
    this.gtia.setTriggers(isXl ? (triggers & 3) | (this.map.isCartridgeShown ? 0 : CARTRIDGE_SENSE) : triggers);
  }
}
