/**
 * ATASCII as readable Unicode: graphics as their glyphs, inverse video between ⟪ and ⟫, and bytes in hexadecimal
 * between ⟦ and ⟧. No ASCII character has a special meaning, so a listing typed on a PC never holds an escape by chance.
 */

import { glyphOf, INVERSE } from '../../firmware/atascii.js';
import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import { LITERAL, literal } from './source.js';

const GLYPH_BYTES = new Map(Array.from({ length: INVERSE }, (_, byte) => [glyphOf(byte), byte]));

/** What word processors and web pages make of plain characters. */
const TYPOGRAPHY: readonly (readonly [RegExp, string])[] = [
  [/[“”„‟″]/g, '"'],
  [/[‘’‚′]/g, "'"],
  [/[\u2010-\u2015\u2212]/g, '-'],
  [/×/g, '*'],
  [/[\p{Cf}\p{Variation_Selector}]/gu, ''],
];

function glyphs(run: string): string {
  return [...run].map((character) => glyphOf(character.charCodeAt(0) % LITERAL)).join('');
}

export function escaped(source: string): string {
  return source.replace(/([\x80-\xff\u0180-\u01ff]+)|([\u0100-\u017f])|./gs, (run, inverse, marked) => {
    if (inverse) return `⟪${glyphs(run)}⟫`;
    return marked ? `⟦${(run.charCodeAt(0) - LITERAL).toString(16).toUpperCase().padStart(2, '0')}⟧` : glyphs(run);
  });
}

/** The bytes that one character stands for, if any. */
function plainBytes(character: string): number[] | undefined {
  const glyph = GLYPH_BYTES.get(character);
  if (glyph !== undefined) return [glyph];
  // Normalising covers non-breaking spaces, ellipses and full-width letters.
  const plain = TYPOGRAPHY.reduce((text, [pattern, by]) => text.replace(pattern, by), character).normalize('NFKC');
  const codes = [...plain].map((part) => part.charCodeAt(0));
  return codes.every((code) => code < INVERSE) ? codes : undefined;
}

function bytesFor(character: string, isRemark: boolean): number[] {
  const bytes = plainBytes(character);
  if (bytes) return bytes;
  if ('⟪⟫⟦⟧'.includes(character)) {
    throw new InputError(`${character} is not part of an escape: write ⟪inverse text⟫, or bytes as in ⟦68 A9⟧`);
  }
  if (isRemark) return plainBytes(character.normalize('NFD').replace(/\p{M}/gu, '')) ?? ['?'.charCodeAt(0)];
  throw new InputError(`the Atari has no character ${quoted(character)}: replace it, or give its byte as in ⟦14⟧`);
}

/** A remark may hold any character, since nothing depends on it: accents are dropped and the rest become "?". */
export function unescaped(text: string): string {
  const remarkAt =
    /^(?:[^"“]|["“][^"”]*["”])*?(?:^(?:\s*\d+)?|:|THEN)\s*(?:REM|R?E?\.)/i.exec(text)?.[0].length ?? Infinity;
  return text.replace(/⟦((?: *[\da-fA-F]{2})+) *⟧|⟪([^⟪⟫]*)⟫|[^ -z]/gu, (match, hex, inverse, at) => {
    if (hex) return hex.replace(/ *(\w\w)/g, (_: string, digits: string) => literal(Number.parseInt(digits, 16)));
    if (inverse === undefined) return String.fromCharCode(...bytesFor(match, at >= remarkAt));
    return [...inverse]
      .flatMap((character) => bytesFor(character, false))
      .map((byte) => literal(byte | INVERSE))
      .join('');
  });
}
