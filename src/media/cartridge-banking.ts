/** The ways in which cartridges switch banks. Each has one number for its state, which is the bank if one is shown. */

/** The state in which a cartridge leaves its addresses to the RAM. */
const OFF = -1;
/** As an offset or a state: the cartridge takes the address from the RAM, but no chip answers. */
export const UNDRIVEN: number = -2;

export interface Banking {
  /** How many banks there are to choose from. */
  readonly banks: number;
  readonly atPowerOn?: number;
  /** The state after an access to $D500 + `port`. `value` is given for a write. */
  next(bank: number, port: number, value: number | undefined): number;
  /** Where in the ROM an address of $8000-$BFFF lies, unless it is left to the RAM. */
  offsetAt(bank: number, address: number): number | undefined;
}

/** From the size of the ROM in bytes. */
export type Scheme = (size: number) => Banking;
/** Gives the new bank, OFF, or nothing for no change. Bits of the bank that the ROM has no use for are ignored. */
type Switch = (port: number, value: number | undefined, bank: number) => number | undefined;

const LOW = 0x8000;
const HIGH = 0xa000;
const END = 0xc000;
const KIB_4 = 0x1000;
const KIB_8 = 0x2000;
const KIB_16 = 0x4000;

function switching(banks: number, choose: Switch): Pick<Banking, 'banks' | 'next'> {
  const next: Banking['next'] = (bank, port, value) => {
    const chosen = choose(port, value, bank) ?? bank;
    return chosen < 0 ? chosen : chosen % banks;
  };
  return { banks, next };
}

/** One bank at a time, from `start` up to `end`. A ROM smaller than that lies at the top. */
function windowAt(start: number, end: number, choose: Switch): Scheme {
  return (size) => {
    const bankBytes = Math.min(size, end - start);
    return {
      ...switching(size / bankBytes, choose),
      offsetAt(bank, address) {
        if (bank === OFF || address < start || address >= end) return undefined;
        return address < end - bankBytes ? UNDRIVEN : bank * bankBytes + (address % bankBytes);
      },
    };
  };
}

/** A choice of banks at $8000, and the last one always at $A000. */
function lastBankFixed(choose: Switch): Scheme {
  return (size) => ({
    ...switching(size / KIB_8, choose),
    offsetAt(bank, address) {
      if (bank === OFF) return undefined;
      if (address >= HIGH) return size - KIB_8 + (address % KIB_8);
      return bank === UNDRIVEN ? UNDRIVEN : bank * KIB_8 + (address % KIB_8);
    },
  });
}

/** Banks of 4 KiB: a choice at $A000, and one always at $B000. */
function oss(fixedBank: number, bankOfPort: (port: number) => number): Scheme {
  return (size) => ({
    ...switching(size / KIB_4, bankOfPort),
    atPowerOn: bankOfPort(0),
    offsetAt(bank, address) {
      if (bank === OFF || address < HIGH) return undefined;
      const shown = address < HIGH + KIB_4 ? bank : fixedBank;
      return shown === UNDRIVEN ? UNDRIVEN : shown * KIB_4 + (address % KIB_4);
    },
  });
}

/** Ports that turn on both chips, or neither, give nothing of use. */
function ossTwoChips(onPort3: number, onPort4: number): Scheme {
  const banks = [0, UNDRIVEN, UNDRIVEN, onPort3, onPort4, UNDRIVEN, UNDRIVEN, onPort3];
  return oss(3, (port) => banks[port & 0x0f] ?? OFF);
}

const left8 = (choose: Switch): Scheme => windowAt(HIGH, END, choose);
const left16 = (choose: Switch): Scheme => windowAt(LOW, END, choose);
const never: Switch = () => undefined;
const turnOff: Switch = () => OFF;
const byValue: Switch = (_, value) => value;
const byValueOrOff: Switch = (_, value) => (value !== undefined && value & 0x80 ? OFF : value);

/** The port is the bank, unless it has `offBit`. Ports from `ports` up do nothing. */
function byPort(offBit: number, ports = 0x100): Switch {
  return (port) => {
    if (port >= ports) return undefined;
    return port & offBit ? OFF : port;
  };
}

/** Each of `rows` is sixteen ports: eight banks in falling order, then eight that turn the cartridge off. */
function byFallingPort(...rows: number[]): Switch {
  return (port) => {
    const row = rows.indexOf(port & 0xf0);
    if (row < 0) return undefined;
    return port & 8 ? OFF : row * 8 + (~port & 7);
  };
}

/** Every access steps to the next of four banks, and then turns the cartridge off. */
function stepping(afterOff: number): Switch {
  return (_port, _value, bank) => {
    if (bank === OFF) return afterOff;
    return bank === 3 ? OFF : bank + 1;
  };
}

const SIC = { ports: 0x20, lowOff: 0x20, highOff: 0x40 };

/** Its register turns each half on by itself. The bit for the low half is kept inverted, so that 0 means on for both. */
export const sic: Scheme = (size) => ({
  banks: size / KIB_16,
  atPowerOn: SIC.lowOff,
  next: (bank, port, value) => (value === undefined || port >= SIC.ports ? bank : value ^ SIC.lowOff),
  offsetAt: (bank, address) =>
    bank & (address < HIGH ? SIC.lowOff : SIC.highOff) ? undefined : (bank * KIB_16 + (address % KIB_16)) % size,
});

export const standard: Scheme = (size) => (size > KIB_8 ? left16(never) : left8(never))(size);
export const rightSlot: Scheme = windowAt(LOW, HIGH, never);
export const oss034m: Scheme = ossTwoChips(1, 2);
export const oss043m: Scheme = ossTwoChips(2, 1);
export const ossOneChip: Scheme = oss(0, (port) => (port & 8 ? [OFF, 2] : [1, 3])[port & 1]);
export const db: Scheme = lastBankFixed((port) => port);
export const xegs: Scheme = lastBankFixed(byValue);
export const switchableXegs: Scheme = lastBankFixed(byValueOrOff);
export const xegsUpperBanks: Scheme = lastBankFixed((_, value) =>
  value === undefined || value & 8 ? value : UNDRIVEN,
);
export const williams: Scheme = left8(byPort(0x08));
export const express: Scheme = left8(byFallingPort(0x70));
export const diamond: Scheme = left8(byFallingPort(0xd0));
export const spartaDosX: Scheme = (size) =>
  left8(size > 8 * KIB_8 ? byFallingPort(0xf0, 0xe0) : byFallingPort(0xe0))(size);
export const atrax: Scheme = left8(byValueOrOff);
export const megaCart: Scheme = left16(byValueOrOff);
export const megaMax: Scheme = left16(byPort(0x80));
export const atarimax128: Scheme = left8(byPort(0x10, 0x20));
export const atarimax: Scheme = left8(byPort(0x80));
export const oldAtarimax: Scheme = (size) => ({ ...left8(byPort(0x80))(size), atPowerOn: 0x7f });
export const turbosoft: Scheme = left8(byPort(0x10));
export const phoenix: Scheme = left8(turnOff);
export const blizzard16: Scheme = left16(turnOff);
// Its ROM of 4 KiB is seen twice.
export const blizzard4: Scheme = (size) => ({
  ...switching(1, turnOff),
  offsetAt: (bank, address) => (bank === OFF || address < HIGH ? undefined : address % size),
});
export const blizzard32: Scheme = left8(stepping(OFF));
export const ultracart: Scheme = left8(stepping(0));
