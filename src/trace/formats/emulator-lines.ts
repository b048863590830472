/** What one line from Altirra's debugger or atari800's monitor says. */

import { InputError } from '../../input/errors.js';
import { isWholeInstruction, type RegisterName, type Step } from '../events.js';
import { hexAt, parseFlags, parseHexBytes, parseHexWord } from './spelling.js';

/** An instruction, or else, with no bytes, a routine of the OS that Altirra stood in for. */
export interface CapturedLine {
  /** Its time is not yet known. */
  readonly step: Step;
  readonly unknown: readonly RegisterName[];
  /** Listed afterwards by a history command, not printed as it ran. */
  readonly isHistory: boolean;
}

const PAIR = '[0-9A-Fa-f]{2}';
const FLAGS = '\\([NVDIZC1B ]{1,8}\\)';
const STATUS = `(?: P=(?<p>${PAIR})(?: \\([^)]{1,8}\\))?| +(?<flags>P=[N-][V-]\\*[B-][D-][I-][Z-][C-]|${FLAGS}))?`;
/** A label may stand between the bytes and the mnemonic. */
const CODE = `(?<digits>${PAIR}(?: ${PAIR}){0,2})\\s+(?:\\S+\\s+)?\\S{3}`;
const LISTING = `[\\s|]+(?:PC=|${PAIR}:)?(?<pc>${PAIR}${PAIR}): (?:${CODE}|-- High level emulation --)`;
const WITH_REGISTERS = new RegExp(
  `A=(?<a>${PAIR}) X=(?<x>${PAIR}) Y=(?<y>${PAIR})(?: S=(?<s>${PAIR}))?${STATUS}${LISTING}`,
  'i',
);
/** Only the time in front tells an instruction that ran from one that was disassembled. */
const TIME = '(?:> *)?(?<beam>\\d{1,3} +\\d{1,3})|\\([\\d :,]{5,20}\\)|[^|]{1,30}\\|';
const WITHOUT_REGISTERS = new RegExp(`^(?:${TIME})${STATUS}${LISTING}`, 'i');
const ALTIRRA_HISTORY = /^\d+\) T=/;
/** A beam position, or a register. */
const PART_OF_INSTRUCTION = /^\(\s*\d+:[\d ,)]*$|\b[AXYSP]=\S{1,4} [XYSP]=|^\d{1,3} +\d{1,3} \w{4}: /i;
/** The History window is a tree, and copies a closed branch with a + and an open one with a -. */
const TREE_MARK = /^[+-] +/;

const NO_REGISTERS: readonly RegisterName[] = [];

export function withoutTreeMark(text: string): string {
  return text.trimStart().replace(TREE_MARK, '');
}

/** Whether a line holds, or once held, an instruction in either format. */
export function looksLikeEmulatorLine(text: string): boolean {
  const content = withoutTreeMark(text);
  return PART_OF_INSTRUCTION.test(content) || WITHOUT_REGISTERS.test(content);
}

export function isCapturedInstruction(text: string): boolean {
  return WITH_REGISTERS.test(text) || WITHOUT_REGISTERS.test(withoutTreeMark(text));
}

function unknownIn({ a, s, p, flags }: Record<string, string | undefined>): readonly RegisterName[] {
  if (s && (p ?? flags)) return NO_REGISTERS;
  return [
    ...(a ? [] : (['a', 'x', 'y'] as const)),
    ...(s ? [] : (['s'] as const)),
    ...((p ?? flags) ? [] : (['p'] as const)),
  ];
}

function byteOf(digits: string | undefined): number {
  return digits ? hexAt(digits, 0) : 0;
}

export function parseCapturedLine(content: string): CapturedLine | undefined {
  const parts = (WITH_REGISTERS.exec(content) ?? WITHOUT_REGISTERS.exec(content))?.groups;
  if (!parts) return undefined;
  const { digits = '', flags } = parts;
  const bytes = parseHexBytes(digits);
  if (digits && !isWholeInstruction(bytes)) throw new InputError(`${digits} is not one whole instruction`);
  const step: Step = {
    type: 'step',
    cycle: 0,
    cycles: 0,
    pc: parseHexWord(parts.pc),
    a: byteOf(parts.a),
    x: byteOf(parts.x),
    y: byteOf(parts.y),
    s: byteOf(parts.s),
    p: flags ? parseFlags(flags.toUpperCase()) : byteOf(parts.p),
    bytes,
    reads: undefined,
    writes: undefined,
  };
  return { step, unknown: unknownIn(parts), isHistory: parts.beam !== undefined || ALTIRRA_HISTORY.test(content) };
}
