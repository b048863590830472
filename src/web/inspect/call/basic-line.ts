/** The BASIC program in a machine's memory: a line's text, and which file the program came from. */

import { STMTAB } from '../../../basic/interpreter/pointers.js';
import { ProgramArea } from '../../../basic/interpreter/program-area.js';
import { listedLines, programKind, readProgram } from '../../../basic/text/index.js';
import { InputError, ProgramError } from '../../../input/errors.js';
import type { MediaFile } from '../../../media/volume.js';

/** A program may have overwritten itself, and a file may be damaged. */
function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError || error instanceof ProgramError) return undefined;
    throw error;
  }
}

/** As LIST would print it now. Nothing if the memory holds no such line. */
export function basicLineIn(memory: Uint8Array, number: number): string | undefined {
  const area = new ProgramArea(memory);
  if (area.pointer(STMTAB) === 0) return undefined;
  return ifReadable(() => listedLines(area.program).find(({ line }) => line === number)?.text);
}

export function fileInMemory(memory: Uint8Array, files: readonly MediaFile[]): MediaFile | undefined {
  const lines = ifReadable(() => new ProgramArea(memory).program.statementTable.join());
  if (lines === undefined) return undefined;
  return files.find(
    ({ bytes }) => programKind(bytes) && ifReadable(() => readProgram(bytes).statementTable.join()) === lines,
  );
}
