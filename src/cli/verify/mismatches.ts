/** A mismatch's `again:` command must load the same ROM set and port as the command that found it. */

import { ProgramError } from '../../input/errors.js';
import { formatMismatch, type MismatchReport } from '../../tanktics/parity/mismatch-report.js';
import { shellWord } from '../files/index.js';

interface LoadedCode {
  readonly rom?: string;
  readonly port?: string;
}

export function loadingOptions({ rom, port }: LoadedCode): string[] {
  return Object.entries({ rom, port }).flatMap(([name, path]) =>
    path === undefined ? [] : [`--${name} ${shellWord(path)}`],
  );
}

export function mismatchError(report: MismatchReport, code: LoadedCode): ProgramError {
  return new ProgramError(formatMismatch(report, loadingOptions(code)));
}
