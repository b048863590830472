/** The character sets of the ROM. */

/** 1 KiB each: for $E000, and for the XL's $CC00. */
export function fonts(): { standard: Uint8Array; international: Uint8Array } {
  return { standard: new Uint8Array(0x400), international: new Uint8Array(0x400) };
}
