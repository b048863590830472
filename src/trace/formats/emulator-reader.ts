/** Reads a capture from Altirra's debugger or atari800's monitor, with the prompts and messages in it. */

import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import type { Sink } from '../events.js';
import type { SymbolTable } from '../symbol-table.js';
import { CapturedRun, successorsOf } from './captured-run.js';
import { type CapturedLine, looksLikeEmulatorLine, parseCapturedLine, withoutTreeMark } from './emulator-lines.js';
import type { LineReader } from './line-reader.js';

export { looksLikeEmulatorLine };

const PROMPT = /^(?:Altirra(?::\d+)?)?>/;
const MESSAGE = /^(?:[;#]|(?:\([\d :,]+\) )?(?:Breakpoint|Tracing|[A-Z]{2,}: ))/;
/** When its input is a pipe, atari800 prints no prompt before a stop, a dump or a disassembly. */
const UNPROMPTED = /^(?:\(breakpoint |[0-9A-F]{4}: )/;
const INTERRUPT = /^(?:NMI|IRQ) interrupt\b/;
const LOOP = /^Last (?:insn|\d+ insns) repeated/;
const OMISSION = /lines omitted\]|insns? repeated/;
/** The History window ends with the instruction that has yet to run. */
const PREVIEW = /^NEXT\b/;
const WITHOUT_BYTES = /\| (?:[0-9A-F]{4}: +)?(?:\S+ +)?[A-Z]{3}\b/;
/** How many stops of the monitor may come before a history. */
const MOST_STOPS = 100;

/** The line itself is valid, but it shows that the capture lacks some instructions. */
export class OmissionError extends InputError {}

/**
 * Refuses a line that stands for instructions which the capture lacks. A collapsed interrupt is allowed, as it hides
 * none of the program's own.
 */
function checkNothingLeftOut(text: string): void {
  const mark = text.trimStart().slice(0, 2);
  const content = withoutTreeMark(text);
  const isClosed = mark === '+ ' && !INTERRUPT.test(content);
  if (!isClosed && (mark === '- ' || !OMISSION.test(content))) return;
  throw new OmissionError(
    isClosed
      ? `instructions are left out here: expand this ${LOOP.test(content) ? 'loop' : 'call'}, and every other line marked + in Altirra's History window, and copy it again`
      : 'instructions are left out here; expand the loop, or capture them without collapsing loops',
  );
}

export class EmulatorReader implements LineReader {
  readonly #symbols: SymbolTable;
  readonly #sink: Sink;
  /** The first lines wait here: a monitor prints where it has stopped, and a history after that goes back in time. */
  #opening: (CapturedLine & { startsInterrupt: boolean })[] = [];
  #run: CapturedRun | undefined;
  #startsInterrupt = false;
  /** After a prompt, the monitor may print anything. */
  #isInDialogue = false;

  constructor(symbols: SymbolTable, sink: Sink) {
    this.#symbols = symbols;
    this.#sink = sink;
  }

  line(text: string): void {
    const content = withoutTreeMark(text);
    if (PREVIEW.test(content)) return;
    const line = parseCapturedLine(content);
    if (!line || content.length < text.trimStart().length) checkNothingLeftOut(text);
    if (line) this.#take(line);
    else if (!text.trimStart().startsWith('- ') || looksLikeEmulatorLine(content)) this.#skip(content);
    else this.#startsInterrupt ||= INTERRUPT.test(content);
  }

  finish(): void {
    (this.#run ?? this.#begin()).finish();
  }

  #take(line: CapturedLine): void {
    if (!this.#run && line.isHistory && !this.#continuesOpening(line)) this.#opening = [];
    const { unknown } = this.#run ?? this.#opening[0] ?? line;
    if (unknown !== line.unknown && String(unknown) !== String(line.unknown)) {
      throw new InputError('this line shows other registers than those before it: keep one listing to a file');
    }
    if (this.#run) this.#run.add(line.step, this.#startsInterrupt);
    else {
      this.#opening.push({ ...line, startsInterrupt: this.#startsInterrupt });
      if (line.isHistory || this.#opening.length > MOST_STOPS) this.#run = this.#begin();
    }
    this.#startsInterrupt = false;
    this.#isInDialogue = false;
  }

  #continuesOpening({ step, unknown }: CapturedLine): boolean {
    const last = this.#opening.at(-1);
    return last?.unknown.length === unknown.length && successorsOf(last.step)?.includes(step.pc) === true;
  }

  #begin(): CapturedRun {
    const run = new CapturedRun(this.#symbols, this.#opening[0]?.unknown ?? [], this.#sink);
    for (const { step, startsInterrupt } of this.#opening) run.add(step, startsInterrupt);
    return run;
  }

  #skip(content: string): void {
    this.#isInDialogue ||= PROMPT.test(content) || UNPROMPTED.test(content);
    const isAside = this.#isInDialogue || MESSAGE.test(content) || INTERRUPT.test(content);
    if (isAside && !looksLikeEmulatorLine(content)) return;
    const advice = WITHOUT_BYTES.test(content) ? ": have Altirra's History window show addresses and code bytes" : '';
    throw new InputError(`cannot read ${quoted(content)} as registers, an address and an instruction${advice}`);
  }
}
