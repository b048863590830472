import { assemble } from '../../tools/rom/dasm.js';
import { concat } from '../media/images.js';

const word = (value) => [value & 0xff, value >> 8];

export const segment = (address, bytes) => concat(word(address), word(address + bytes.length - 1), bytes);
export const xex = (...parts) => concat([0xff, 0xff], ...parts);
export const runAt = (address) => segment(0x2e0, word(address));
export const initAt = (address) => segment(0x2e2, word(address));

/** Statements are parted by `|` or a new line. A label ends with a colon. */
export function machineCode(address, source) {
  const lines = source.split(/[|\n]/).map((line) => line.trim().replace(/^(?!\w+:)/, ' '));
  return assemble([' processor 6502', ` org ${address}`, ...lines].join('\n')).segments[0].bytes;
}

export const codeSegment = (address, source) => segment(address, machineCode(address, source));
