/** The floating-point ROM's routines that read and write text. */

import { readWord, writeWord } from '../../cpu/words.js';
import { INVERSE } from '../atascii.js';
import { FR0 } from '../locations.js';
import { CIX, type FloatHost, INBUFF, setCarry } from './host.js';
import { readFloat, writeFloat } from './storage.js';
import { digitAt, parseFloatAt, skipSpaces, writeFloatText } from './text.js';

const PAGE = 256;
const SPACE = 0x20;
const DIGIT_ZERO = 0x30;

function inputText(memory: Uint8Array): Uint8Array {
  const start = readWord(memory, INBUFF);
  return memory.subarray(start, start + PAGE);
}

export function parse(host: FloatHost): void {
  const { memory } = host;
  skipInputSpaces(host);
  const parsed = parseFloatAt(inputText(memory), memory[CIX]);
  setCarry(host, parsed === undefined);
  if (parsed === undefined) return;
  memory[CIX] = parsed.end;
  writeFloat(memory, FR0, parsed.value);
}

/** INBUFF is left pointing at the text, whose last character is marked by its top bit. */
export function format({ memory }: FloatHost): void {
  const { address, length } = writeFloatText(memory, readFloat(memory, FR0));
  memory[address + length - 1] |= INVERSE;
  writeWord(memory, INBUFF, address);
}

export function skipInputSpaces({ memory, cpu }: FloatHost): void {
  memory[CIX] = skipSpaces(inputText(memory), memory[CIX]);
  cpu.y = memory[CIX];
  cpu.a = SPACE;
}

export function testDigit(host: FloatHost): void {
  const { memory, cpu } = host;
  const text = inputText(memory);
  cpu.y = memory[CIX];
  cpu.a = (text[cpu.y] - DIGIT_ZERO) & 0xff;
  setCarry(host, digitAt(text, cpu.y) === undefined);
}
