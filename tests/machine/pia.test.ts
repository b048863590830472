import { describe, expect, it } from 'vitest';
import { Pia } from '../../src/machine/pia.js';

const [PORTA, PORTB, PACTL, PBCTL] = [0, 1, 2, 3];

function afterControls(register: number, values: number[]) {
  const pia = new Pia();
  for (const value of values) pia.write(register, value, 10);
  return pia;
}

describe('the PIA', () => {
  it.each([
    [PORTA, 0x8c],
    [PORTB, 0x8d],
  ])("reads port A's lines, but port B's outputs as written (%i)", (port, value) => {
    const pia = new Pia();
    pia.write(port, 0x0f, 0);
    expect(pia.read(port, 0)).toBe(0x0f);
    pia.write(port + 2, 0x04, 0);
    pia.write(port, 0x0d, 0);
    pia.heldLow[port] = 0x71;
    expect(pia.read(port, 0)).toBe(value);
  });

  it('drives the motor and command lines low', () => {
    expect([0x34, 0x3c, 0x14].map((value) => afterControls(PACTL, [value]).isMotorOn)).toEqual([true, false, false]);
    expect([0x34, 0x2c].map((value) => afterControls(PBCTL, [value]).isCommandAsserted)).toEqual([true, false]);
  });

  it('lowers a line in handshake mode when its port is used', () => {
    const pia = afterControls(PBCTL, [0x24]);
    pia.read(PORTB, 0);
    expect(pia.isCommandAsserted).toBe(false);
    pia.write(PORTB, 0, 0);
    expect(pia.isCommandAsserted).toBe(true);
  });

  it.each([
    [PACTL, [0xff], 0x3f],
    [PACTL, [0x30, 0x38, 0x10], 0x50],
    [PACTL, [0x30, 0x00], 0x00],
    [PACTL, [0x30, 0x28, 0x10], 0x10],
    [PBCTL, [0x30, 0x38, 0x00], 0x40],
    [PBCTL, [0x30, 0x10], 0x10],
    [PBCTL, [0x30, 0x38, 0x00, 0x38], 0x38],
  ])('flags an earlier edge when a line becomes an input (%i: %j)', (register, values, control) => {
    expect(afterControls(register, values).peek(register)).toBe(control);
  });

  it('interrupts, through a snapshot, until the data is read', () => {
    const pia = new Pia();
    pia.restore(JSON.parse(JSON.stringify(afterControls(PBCTL, [0x30, 0x38, 0x08]).save())));
    pia.read(PORTB, 20);
    pia.write(PBCTL, 0x0c, 30);
    pia.peek(PORTB);
    expect(pia.irqSince).toBe(11);
    pia.read(PORTB, 40);
    expect([pia.irqSince, pia.peek(PBCTL)]).toEqual([Number.POSITIVE_INFINITY, 0x0c]);
  });
});
