/** Knows when BASIC is about to start on a statement, and on which. The built-in one says so; a ROM's is recognised. */

import { STMCUR } from '../../basic/interpreter/pointers.js';
import { LINE_HEADER_BYTES } from '../../basic/interpreter/program-area.js';
import { IMMEDIATE_LINE } from '../../basic/tokens.js';
import { readWord } from '../../cpu/words.js';
import { InputError } from '../../input/errors.js';
import type { MachineRunner } from '../../run/machine/machine-runner.js';
import { isUsrDispatch } from '../../run/rom-usr.js';
import type { Moment } from '../time/lookout.js';

export interface StatementPlace {
  readonly line: number;
  readonly isFirst: boolean;
}

const [SLOT_START, SLOT_END] = [0xa000, 0xc000];
/**
 * The loop of any BASIC for these tables reads where the statement ends and keeps that, and then reads its token and
 * keeps the place after it: LDA (STMCUR),Y; STA; perhaps TYA; INY; LDA (STMCUR),Y; INY; STY.
 */
const STATEMENT_LOOP = /\xb1\x8a\x85.\x98?\xc8\xb1\x8a\xc8\x84/s;
const [LDA_INDIRECT_Y, CARTRIDGE_BYTES] = [0xb1, SLOT_END - SLOT_START];

export class StatementFinder {
  /** Where a ROM's BASIC begins each statement. */
  readonly loopAddress: number | undefined;
  /** The instructions by which BASIC jumps to a USR routine. */
  readonly usrJumps: readonly number[];
  readonly #run: MachineRunner;

  constructor(run: MachineRunner) {
    const rom = run.basicRom ?? new Uint8Array(0);
    const start = SLOT_END - Math.min(rom.length, CARTRIDGE_BYTES);
    const offset = run.basic ? -1 : String.fromCharCode(...rom).search(STATEMENT_LOOP);
    this.#run = run;
    this.loopAddress = offset < 0 ? undefined : start + offset;
    this.usrJumps = [...rom.keys()].filter((at) => isUsrDispatch(rom, at)).map((at) => start + at);
  }

  get hasBasic(): boolean {
    return this.#run.basicRom !== undefined;
  }

  /** For a quest that needs to hear of statements. */
  get addresses(): number[] {
    return this.loopAddress === undefined ? [] : [this.loopAddress];
  }

  demand(): void {
    if (!this.hasBasic) throw new InputError('this machine was started with no BASIC in it');
    if (!this.#run.basic && this.loopAddress === undefined) {
      throw new InputError(
        "this BASIC's statement loop is not one that the debugger knows: break at an address instead",
      );
    }
  }

  /** The statement that begins at this moment, if one does. */
  at({ kind }: Pick<Moment, 'kind'>): StatementPlace | undefined {
    const { basic, cpu, memory } = this.#run;
    const isInRom = kind === 'instruction' && cpu.pc === this.loopAddress && memory[cpu.pc] === LDA_INDIRECT_Y;
    if (!isInRom && !(basic && kind === 'statement')) return undefined;
    const place = basic ? basic.interpreter.upcoming : { line: readWord(memory, STMCUR), offset: cpu.y };
    const line = readWord(memory, place.line);
    return line < IMMEDIATE_LINE ? { line, isFirst: place.offset === LINE_HEADER_BYTES } : undefined;
  }
}
