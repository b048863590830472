/** A BASIC program as it lies in memory. Every Atari BASIC keeps the same tables, so this serves for a ROM's too. */

import { RUNSTK, STARP, STMTAB, TOPSTK, VNTD, VNTP, VVTP } from '../../basic/interpreter/pointers.js';
import { GOSUB_FRAME, StackFrame } from '../../basic/interpreter/runtime-stack.js';
import { type ListedLine, listedLines, variableNames } from '../../basic/text/index.js';
import { IMMEDIATE_LINE, MOST_VARIABLES, type Program, Token, VALUE_BYTES } from '../../basic/tokens.js';
import { readWord } from '../../cpu/words.js';
import { formatFloat, readFloat } from '../../firmware/float/index.js';

export interface BasicFrame {
  readonly line: number;
  /** Missing for a GOSUB. */
  readonly loop?: string;
}

const LINE_LENGTH = 2;
const MOST_FRAMES = 64;

/** Nothing unless the pointers make sense. */
export function programIn(memory: Uint8Array): Program | undefined {
  const [names, namesEnd, values, lines, strings] = [VNTP, VNTD, VVTP, STMTAB, STARP].map((at) => readWord(memory, at));
  const count = (lines - values) / VALUE_BYTES;
  const isInOrder = names > 0 && names <= namesEnd && namesEnd < values && lines < strings;
  if (!isInOrder || !Number.isInteger(count) || count < 0 || count > MOST_VARIABLES) return undefined;
  let end = lines;
  while (end < strings && readWord(memory, end) < IMMEDIATE_LINE && memory[end + LINE_LENGTH] > 0)
    end += memory[end + LINE_LENGTH];
  return {
    nameTable: memory.subarray(names, namesEnd + 1),
    valueTable: memory.subarray(values, lines),
    statementTable: memory.subarray(lines, end),
  };
}

export function listingIn(memory: Uint8Array): ListedLine[] {
  const program = programIn(memory);
  return program ? listedLines(program) : [];
}

/** The innermost first. */
export function basicFramesIn(memory: Uint8Array): BasicFrame[] {
  const program = programIn(memory);
  const names = program ? variableNames(program) : [];
  const numbers = new Set(program ? listedLines(program).map(({ line }) => line) : []);
  // While it runs, Altirra's BASIC keeps a line's address there in place of its number.
  const lineOf = (word: number): number =>
    numbers.has(word) || !numbers.has(readWord(memory, word)) ? word : readWord(memory, word);
  const frames: BasicFrame[] = [];
  const bottom = readWord(memory, RUNSTK);
  for (let top = readWord(memory, TOPSTK); program && top > bottom && frames.length < MOST_FRAMES; ) {
    const head = top - StackFrame.HEAD_BYTES;
    const line = lineOf(readWord(memory, head + StackFrame.LINE));
    const isLoop = memory[head] !== GOSUB_FRAME;
    const [limit, step] = [StackFrame.LIMIT, StackFrame.STEP].map((at) =>
      isLoop ? formatFloat(readFloat(memory, head + at)) : '',
    );
    const name = names[memory[head] - Token.FIRST_VARIABLE] ?? '?';
    frames.push({ line, loop: isLoop ? `FOR ${name} TO ${limit}${step === '1' ? '' : ` STEP ${step}`}` : undefined });
    top = isLoop ? head + StackFrame.LIMIT : head;
  }
  return frames;
}

export function gosubDepthIn(memory: Uint8Array): number {
  const bottom = readWord(memory, RUNSTK);
  let depth = 0;
  for (let top = readWord(memory, TOPSTK); top > bottom; ) {
    const isGosub = memory[top - StackFrame.HEAD_BYTES] === GOSUB_FRAME;
    depth += Number(isGosub);
    top += (isGosub ? 0 : StackFrame.LIMIT) - StackFrame.HEAD_BYTES;
  }
  return depth;
}
