/** If one output cannot be written, the others still are: the command goes on, and ends with the cause and exit 2. */

import { InputError } from '../../input/errors.js';

const EXIT_OUTPUT_FAILED = 2;

const causes = new Set<string>();
let isExiting = false;

function report(cause: string): void {
  process.stderr.write(`tanktics: ${cause}\n`);
  process.exitCode = EXIT_OUTPUT_FAILED;
}

export function noteFailure({ message }: InputError): void {
  if (isExiting && !causes.has(message)) report(message);
  causes.add(message);
}

/** Says whether `write` succeeded. */
export function spareOthers(write: () => void): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    noteFailure(error);
    return false;
  }
}

/** Reported only at the end, since a full-screen view would hide them. */
export function reportFailuresAtExit(): void {
  process.once('exit', () => {
    isExiting = true;
    for (const cause of causes) report(cause);
  });
}
