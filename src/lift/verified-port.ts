/** Lifts a recording, and holds the result to it as any other port would be held. */

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { counted, grouped } from '../input/numbers.js';
import type { RecordedCall } from '../parity/recording/call.js';
import type { PortExports } from '../parity/replay/port-lookup.js';
import type { RecordedProgram } from '../parity/routine/recorded-routine.js';
import { type RecordingVerdict, totalSetAside } from '../parity/search/recording-verdict.js';
import { type RecordingOptions, verifyRecording } from '../parity/search/verify-recording.js';
import { docComment } from './emit/literals.js';
import { type LiftedPort, liftProgram } from './lift.js';

export interface LiftOptions extends Omit<RecordingOptions<string>, 'known' | 'labels' | 'names' | 'source'> {
  /** Inferred from the same calls. */
  readonly program: RecordedProgram;
  /** Makes a module of TypeScript's text. */
  load(text: string): Promise<PortExports>;
  /** What the recording is called in the port's heading. */
  readonly title: string;
}

export interface VerifiedPort extends LiftedPort {
  /** One for each address. One whose verdict is `failed` or `unchecked` is not in the text. */
  readonly verdicts: readonly RecordingVerdict[];
}

const SEAL = /^\/\/ As lifted: ([0-9a-f]{8})\r?\n/m;

function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text.replaceAll('\r\n', '\n')))).slice(0, 8);
}

/** Whether nobody has edited it since, so that it can be replaced with no loss. */
export function isAsLifted(text: string): boolean {
  return SEAL.exec(text)?.[1] === digestOf(text.replace(SEAL, ''));
}

export function isVerified({ status }: RecordingVerdict): boolean {
  return status !== 'failed' && status !== 'unchecked';
}

function headingOf(title: string, verdicts: readonly RecordingVerdict[]): string {
  const total = (count: (verdict: RecordingVerdict) => number): number =>
    verdicts.reduce((sum, each) => sum + count(each), 0);
  const [calls, cases] = [total(({ agreed }) => agreed), total((each) => (each.cases ?? 0) - totalSetAside(each))];
  const checked = `${counted(calls, 'recorded call')} and ${grouped(cases)} generated ${cases === 1 ? 'case' : 'cases'}`;
  return docComment([
    `The 6502 routines of ${title}, translated by tanktics lift.`,
    `As lifted, they agreed with the 6502 on ${checked}.`,
    'After an edit, check them again with tanktics verify --calls.',
  ]).join('\n');
}

/** The calls are read several times. */
export async function liftAndVerify(calls: Iterable<RecordedCall>, options: LiftOptions): Promise<VerifiedPort> {
  const { program } = options;
  const rejected = new Map<number, RecordingVerdict>();
  for (;;) {
    const port = liftProgram({
      ...program,
      routines: program.routines.filter(({ address }) => !rejected.has(address)),
    });
    const exports = await options.load(port.text);
    const verdicts = verifyRecording(calls, exports, options);
    const wrong = verdicts.filter((verdict) => !isVerified(verdict) && !rejected.has(verdict.address));
    // The others are lifted again without them, so that the text that is written is the text that was checked.
    for (const verdict of wrong) rejected.set(verdict.address, verdict);
    if (wrong.length > 0) continue;
    const text = `${headingOf(options.title, verdicts.filter(isVerified))}\n\n${port.text}\n`;
    return {
      ...port,
      text: `${text}// As lifted: ${digestOf(text)}\n`,
      verdicts: verdicts.map((verdict) => rejected.get(verdict.address) ?? verdict),
    };
  }
}
