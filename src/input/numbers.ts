/** Numbers as users type them and as Atari people read them. */

import { InputError } from './errors.js';
import { quoted } from './text.js';

/** Reads `1023`, `$03FF` or `0x3ff`. */
export function readNumber(text: string): number | undefined {
  const match = /^(?:(?:\$|0x)([0-9a-f]+)|(-?\d+))$/i.exec(text.trim());
  if (!match) return undefined;
  // Adding 0 turns -0 into 0.
  return match[1] === undefined ? Number(match[2]) + 0 : Number.parseInt(match[1], 16);
}

export function parseWholeNumber(text: string, what: string, least: number, most: number): number {
  const value = readNumber(text);
  if (value === undefined || value < least || value > most) {
    throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${quoted(text)}`);
  }
  return value;
}

export function parseAddress(text: string, what: string): number {
  const value = readNumber(text);
  if (value === undefined || value < 0 || value > 0xffff) {
    throw new InputError(
      `${what} must be an address up to $FFFF, written like 1023, $03FF or 0x3ff, not ${quoted(text)}`,
    );
  }
  return value;
}

export function hexDigits(value: number, width: number): string {
  return value.toString(16).toUpperCase().padStart(width, '0');
}

export function formatByte(value: number): string {
  return `$${hexDigits(value, 2)}`;
}

export function formatAddress(value: number): string {
  return `$${hexDigits(value, 4)}`;
}

/** `$0600-$06FF`, or one address. */
export function formatExtent({ address, bytes }: { address: number; bytes: number }): string {
  return bytes > 1 ? `${formatAddress(address)}-${formatAddress(address + bytes - 1)}` : formatAddress(address);
}

export function grouped(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** `1 call`, or `1,200 calls`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
