/** The statements that touch memory. They are all that differs between the instructions of the loops that count whole ones. */

/** Each method gives lines of code. `address` is a variable's name; plain means that the bus cannot claim it. */
export interface Accesses {
  read(target: string, address: string, plain: boolean): string[];
  write(address: string, value: string, plain: boolean): string[];
  /** Comes once `address` is known, before the instruction has changed anything. */
  guard?(plain: boolean): string[];
  /** Comes after a taken branch, with `address` at the instruction that it passed over. */
  readonly branched?: readonly string[];
}

export const FAST_ACCESSES: Accesses = {
  read(target: string, address: string, plain: boolean): string[] {
    if (plain) return [`${target} = memory[${address}];`];
    return [
      `if (${address} < ioStart || ${address} >= ioEnd) ${target} = memory[${address}];`,
      `else ${target} = readBus(cpu, bus, remaining, deadline, ${address}) & 0xff;`,
    ];
  },
  write(address: string, value: string, plain: boolean): string[] {
    if (plain) return [`memory[${address}] = ${value};`];
    return [
      `if (${address} < ramEnd) memory[${address}] = ${value};`,
      `else writeBus(cpu, bus, remaining, deadline, ${address}, ${value});`,
    ];
  },
};

export const OBSERVED_ACCESSES: Accesses = {
  read(target: string, address: string, plain: boolean): string[] {
    return [...FAST_ACCESSES.read(target, address, plain), `observer.read(${address}, ${target});`];
  },
  write(address: string, value: string, plain: boolean): string[] {
    return [`observer.write(${address}, ${value}, memory[${address}]);`, ...FAST_ACCESSES.write(address, value, plain)];
  },
};

export function push(accesses: Accesses, value: string): string[] {
  return ['address = 0x100 | s;', ...accesses.write('address', value, true), 's = (s - 1) & 0xff;'];
}

export function pull(accesses: Accesses, target: string): string[] {
  return ['s = (s + 1) & 0xff;', 'address = 0x100 | s;', ...accesses.read(target, 'address', true)];
}

/** Reads the word at `address` into `target`. The chip never carries into the pointer's high byte. */
export function readPointer(accesses: Accesses, target: string, plain: boolean): string[] {
  return [
    ...accesses.read('low', 'address', plain),
    plain ? 'address = (address + 1) & 0xff;' : 'address = (address & 0xff00) | ((address + 1) & 0xff);',
    ...accesses.read('value', 'address', plain),
    `${target} = low | (value << 8);`,
  ];
}
