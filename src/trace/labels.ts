/** Label files: ld65's and VICE's `al 000600 .name`, which Altirra reads too, and MADS's `00<tab>D300<tab>NAME`. */

import { MEMORY_SIZE } from '../cpu/bus.js';
import { InputError } from '../input/errors.js';
import { hexDigits } from '../input/numbers.js';
import { type Line, meaningfulLines, printable, quoted } from '../input/text.js';

export const LABEL_FORMATS = ['vice', 'mads'] as const;
export type LabelFormat = (typeof LABEL_FORMATS)[number];

export interface Label {
  readonly name: string;
  readonly address: number;
  readonly bytes: 1;
}

const LONGEST_NAME = 255;
const VICE_LABEL = /^(?:al|add_label)\s+(?:c:)?(?:\$|0x)?([0-9a-f]{1,8})\s+\.?([^\s.]\S*)$/i;
const MADS_LABEL = /^[0-9a-f]{1,4}\s+(?:\$|0x)?([0-9a-f]{4,16})\s+(\S+)$/i;
/** MADS's heading, and the other monitor commands that assemblers put among VICE's labels. */
const NOT_A_LABEL = /^(?:mads\s.*|label\s+table:|(?:break|bk|watch|trace)\s.*)$/i;
/** The linker's own symbols and cheap local labels, which give way to any other name for the same address. */
const MINOR_NAME = /^(?:__|[@?]|LOCAL-MACRO_SYMBOL)/;
/** ld65 lists these numbers among the addresses. */
const LINKER_CONSTANT = /^__\w*(?:SIZE|FILEOFFS)__$/;

/** Later releases of MADS put their command line between the two lines of the heading. */
function isMadsCommand(lines: readonly Line[], index: number): boolean {
  return /^mads\s/i.test(lines[index - 1]?.text ?? '') && /^label\s+table:/i.test(lines[index + 1]?.text ?? '');
}

/** Every label, with the best name for an address first. Values beyond $FFFF are constants, and are left out. */
export function parseLabelList(text: string): Label[] {
  const labels: Label[] = [];
  const lines = meaningfulLines(text);
  for (const [index, line] of lines.entries()) {
    const content = line.text.replace(/(?:^|\s)(?:;|\/\/).*/s, '').trim();
    if (content === '' || NOT_A_LABEL.test(content) || isMadsCommand(lines, index)) continue;
    const match = VICE_LABEL.exec(content) ?? MADS_LABEL.exec(content);
    if (!match) {
      throw new InputError(
        `line ${line.number}: ${quoted(content)} is not a label: write "al 000600 .name" or "00 0600 NAME", or put ; before a comment`,
      );
    }
    const [, digits, name] = match;
    if (name.length > LONGEST_NAME) {
      throw new InputError(`line ${line.number}: ${quoted(name)} is over ${LONGEST_NAME} characters: shorten it`);
    }
    const address = Number.parseInt(digits, 16);
    if (address < MEMORY_SIZE && !LINKER_CONSTANT.test(name)) labels.push({ name: printable(name), address, bytes: 1 });
  }
  if (labels.length === 0) throw new InputError('it holds no labels: make one with ld65 -Ln or mads -t');
  return labels.sort((first, second) => Number(MINOR_NAME.test(first.name)) - Number(MINOR_NAME.test(second.name)));
}

/** One name for each address: the first. */
export function byAddress(labels: readonly Omit<Label, 'bytes'>[]): Map<number, string> {
  return new Map(labels.toReversed().map(({ address, name }) => [address, name]));
}

export function parseLabels(text: string): Map<number, string> {
  return byAddress(parseLabelList(text));
}

export function formatLabels(labels: ReadonlyMap<number, string>, format: LabelFormat = 'vice'): string {
  const lines = [...labels]
    .sort(([first], [second]) => first - second)
    .map(([address, name]) =>
      format === 'vice' ? `al ${hexDigits(address, 6)} .${name}` : `00\t${hexDigits(address, 4)}\t${name}`,
    );
  // Debuggers know a MADS file by its heading.
  const heading = format === 'mads' ? ['mads format, written by tanktics', 'Label table:'] : [];
  return [...heading, ...lines].map((line) => `${line}\n`).join('');
}
