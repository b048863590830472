/** The few lines that a port needs besides its routines. It carries those that it uses, and so imports nothing. */

const REGISTERS = '{ a: number; x: number; y: number; p: number }';

export const MACHINE_TYPE: string = `interface Machine {
  readonly args: readonly number[];
  readonly s: number;
  a: number;
  x: number;
  y: number;
  carry: boolean;
  zero: boolean;
  negative: boolean;
  overflow: boolean;
  decimal: boolean;
  irqMask: boolean;
  peek(address: number): number;
  poke(address: number, value: number): void;
  pull(): number;
  push(value: number): void;
  system(name: string, given?: { a: number; x: number; y: number }): ${REGISTERS};
  leave(name: string): void;
}`;

/** Each comes after those that it uses. */
const HELPERS = {
  peek: `function peek(address: number): number {
  return machine.peek(address & 0xffff);
}`,
  poke: `/** Keeps the low eight bits. */
function poke(address: number, value: number): void {
  machine.poke(address & 0xffff, value & 0xff);
}`,
  wordOf: `function wordOf(low: number, high: number): number {
  return low + (high << 8);
}`,
  peekWord: `function peekWord(address: number): number {
  return wordOf(peek(address), peek(address + 1));
}`,
  pokeWord: `function pokeWord(address: number, value: number): void {
  poke(address, value);
  poke(address + 1, value >> 8);
}`,
  byteAt: `function byteAt(address: number): PropertyDescriptor {
  return { get: () => peek(address), set: (value: number) => poke(address, value) };
}`,
  wordAt: `function wordAt(address: number): PropertyDescriptor {
  return { get: () => peekWord(address), set: (value: number) => pokeWord(address, value) };
}`,
  variables: `/** \`& {}\` keeps TypeScript from assuming that a variable still has the value that it was compared with. */
function variables<Name extends string>(places: Record<Name, PropertyDescriptor>): Record<Name, number & {}> {
  return Object.defineProperties({} as Record<Name, number>, places);
}`,
  signed: `function signed(byte: number): number {
  return (byte << 24) >> 24;
}`,
  overflows: `function overflows(sum: number): boolean {
  return sum < -128 || sum > 127;
}`,
  status: `/** The byte that PHP pushes. */
function status(negative: boolean, overflow: boolean, decimal: boolean, irqMask: boolean, zero: boolean, carry: boolean): number {
  return [negative, overflow, true, true, decimal, irqMask, zero, carry].reduce((bits, flag) => bits * 2 + Number(flag), 0);
}`,
  addDigits: `function addDigits(first: number, second: number, carry: number): number {
  const sum = (first & 0x0f) + (second & 0x0f) + carry;
  return sum > 9 ? ((sum + 6) & 0x0f) + 0x10 : sum;
}`,
  addDecimal: `/** ADC in decimal mode, even of bytes that are not BCD. A sum over $FF has carried. */
function addDecimal(first: number, second: number, carry: number): number {
  const sum = (first & 0xf0) + (second & 0xf0) + addDigits(first, second, carry);
  return sum >= 0xa0 ? sum + 0x60 : sum;
}`,
  halfAdjusted: `/** In decimal mode ADC takes N and V from this. */
function halfAdjusted(first: number, second: number, carry: number): number {
  return signed(first & 0xf0) + signed(second & 0xf0) + addDigits(first, second, carry);
}`,
  subtractDecimal: `/** SBC in decimal mode, even of bytes that are not BCD. */
function subtractDecimal(first: number, second: number, borrow: number): number {
  const low = (first & 0x0f) - (second & 0x0f) - borrow;
  const difference = (first & 0xf0) - (second & 0xf0) + (low < 0 ? ((low - 6) & 0x0f) - 0x10 : low);
  return (difference < 0 ? difference - 0x60 : difference) & 0xff;
}`,
  rotateDecimal: `/** What decimal mode makes of ARR's result. */
function rotateDecimal(before: number, rotated: number): number {
  const fixed = (before & 0x0f) >= 5 ? (rotated & 0xf0) | ((rotated + 6) & 0x0f) : rotated;
  return before >= 0x50 ? (fixed + 0x60) & 0xff : fixed;
}`,
  pushArguments: `/** As BASIC leaves them, for code that pulls as many as it is given. */
function pushArguments(): void {
  for (const value of [...machine.args].reverse()) {
    machine.push(value & 0xff);
    machine.push(value >> 8);
  }
  machine.push(machine.args.length);
}`,
  expectArguments: `function expectArguments(count: number): void {
  if (machine.args.length !== count) throw new Error(\`every recorded call had \${count} after the address\`);
}`,
};

/** No routine or variable may take these. */
export const RUNTIME_NAMES: readonly string[] = [
  ...Object.keys(HELPERS),
  ...'Machine machine caller ram Number Error Object Record PropertyDescriptor NaN Infinity routines usr require exports module'.split(
    ' ',
  ),
];

/** Those that the code calls, and those that they call. */
export function helpersFor(code: string): string[] {
  const needed: string[] = [];
  for (const [name, text] of Object.entries(HELPERS).reverse()) {
    const call = new RegExp(`(?<![\\w.])${name}\\(`);
    if ([code, ...needed].some((user) => call.test(user))) needed.unshift(text);
  }
  return needed;
}
