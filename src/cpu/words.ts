/** Sixteen-bit values in memory, low byte first. */

export function readWord(memory: Uint8Array, address: number): number {
  return memory[address] | (memory[address + 1] << 8);
}

export function writeWord(memory: Uint8Array, address: number, value: number): void {
  memory[address] = value;
  memory[address + 1] = value >> 8;
}
