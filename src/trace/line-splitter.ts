/** Turns the pieces of a text file into lines, whatever its encoding and line ends. */

/** PowerShell redirects output as UTF-16. */
export function decoderFor([first, second]: Uint8Array): InstanceType<typeof TextDecoder> {
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be');
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8');
}

export const LINE_END: RegExp = /\r\n|\r|\n/;
/** MS-DOS ends a text file with this character. */
const CTRL_Z = '\x1a';

const CODE_FENCE = /^```\w*$/;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const PASTING_MARK = /[\u00a0\p{Cc}]/u;

/** A line, trimmed, without what a terminal's log, a forum or a chat adds. JSON keeps what is in its strings. */
export function plainLine(line: string): string {
  const text = line.trim();
  if (text.startsWith('{')) return text;
  if (CODE_FENCE.test(text)) return '';
  return PASTING_MARK.test(text) ? text.replace(COLOUR_CODE, '').replaceAll('\u00a0', ' ').trim() : text;
}

export class LineSplitter {
  #decoder: ReturnType<typeof decoderFor> | undefined;
  #rest = '';
  #endedInReturn = false;

  /** The line that has not yet ended. */
  get rest(): string {
    return this.#rest;
  }

  /** The lines that this piece completes. */
  push(chunk: Uint8Array): string[] {
    if (chunk.length === 0) return [];
    this.#decoder ??= decoderFor(chunk);
    const decoded = this.#decoder.decode(chunk, { stream: true });
    if (decoded === '') return [];
    // A CRLF may lie across two pieces.
    const text = decoded.slice(this.#endedInReturn && decoded.startsWith('\n') ? 1 : 0).replaceAll(CTRL_Z, '');
    this.#endedInReturn = decoded.endsWith('\r');
    // Splitting at a string is several times quicker than at a pattern.
    const lines = text.includes('\r') ? text.split(LINE_END) : text.split('\n');
    lines[0] = this.#rest + lines[0];
    this.#rest = lines.pop() ?? '';
    return lines;
  }
}
