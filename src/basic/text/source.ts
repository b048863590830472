/** A line of source is held as a string with one character to a byte, so that it can be searched and sliced. */

/** Added to a byte that is only data: a quote that closes no string, an EOL that ends no line, a blank that is kept. */
export const LITERAL: number = 0x100;

const CHUNK_BYTES = 8192;

export function sourceOf(bytes: Uint8Array): string {
  let source = '';
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    source += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
  }
  return source;
}

/** Drops the `LITERAL` marks. */
export function bytesOf(source: string): Uint8Array {
  const bytes = new Uint8Array(source.length);
  for (let at = 0; at < source.length; at++) bytes[at] = source.charCodeAt(at);
  return bytes;
}

export function literal(byte: number): string {
  return String.fromCharCode(LITERAL + byte);
}

/**
 * The start of a numbered line, up to its first string, remark, DATA or abbreviation, after which any character may
 * stand. Empty for a line without a number.
 */
export function codeOf(line: string): string {
  return /^\s*\d/.test(line) ? line.split(/"|REM|DATA|ERROR-|\./i, 1)[0] : '';
}

export function joinBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
