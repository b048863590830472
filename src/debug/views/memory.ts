/** Memory as rows of hex and text. Looking has no effect on the chips. */

import { glyphOf, INVERSE, isAscii } from '../../firmware/atascii.js';
import { hexDigits } from '../../input/numbers.js';
import type { Machine } from '../../machine/machine.js';

export function bytesAt(machine: Machine, address: number, count: number): number[] {
  return Array.from({ length: Math.min(count, machine.memory.length - address) }, (_, offset) =>
    machine.peek(address + offset),
  );
}

export function characterOf(byte: number): string {
  return byte < INVERSE && isAscii(byte) ? glyphOf(byte) : '.';
}

export function memoryLines(machine: Machine, start: number, count: number, width = 16): string[] {
  const bytes = bytesAt(machine, start, count);
  return Array.from({ length: Math.ceil(bytes.length / width) }, (_, row) => {
    const part = bytes.slice(row * width, (row + 1) * width);
    const hex = part.map((byte) => hexDigits(byte, 2)).join(' ');
    return `${hexDigits(start + row * width, 4)}  ${hex.padEnd(3 * Math.min(width, count) - 1)}  ${part.map(characterOf).join('')}`;
  });
}
