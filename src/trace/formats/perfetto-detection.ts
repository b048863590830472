/** We write Perfetto traces but cannot read them, so one is recognised only to be refused with advice. */

export const PERFETTO_ADVICE: string =
  'this is a Perfetto trace, which holds no instructions: open it in Perfetto, or trace again as jsonl';

/** The brace is optional because `text` may be the second line of indented JSON. */
export function startsPerfettoTrace(text: string): boolean {
  return /^\s*(?:\{\s*)?"traceEvents"/.test(text);
}
