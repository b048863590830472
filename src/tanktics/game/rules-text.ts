/** Rules as text, a `name = figures` line for each that differs from the program's. */

import { InputError } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { meaningfulLines, quoted, within, withoutVersionLine } from '../../input/text.js';
import { GOINGS, MOST_MOVEMENT_POINTS } from '../routines/terrain.js';
import { LANDS, PROGRAM_RULES, type Rules } from './rules.js';

const RULES_VERSION = 1;
const LARGEST_FIGURE = 255;
const COLUMN_HEADINGS = /^(?:rule|name|setting)s?\s+(?:value|figure)s?$/i;

interface Setting {
  readonly name: string;
  show(rules: Rules): string | number;
  apply(rules: Rules, text: string): Rules;
}

/** A spreadsheet may write 5 as `5.0` or `5E+00`. Three decimals are left alone, as `5.000` may mean five thousand. */
function unformatted(text: string): string {
  return /^\d+(?:\.\d{1,2}|(?:\.\d+)?E\+\d+)$/i.test(text) ? String(Number(text)) : text;
}

function figure(
  name: string,
  least: number,
  most: number,
  show: Setting['show'],
  change: (rules: Rules, value: number) => Partial<Rules>,
): Setting {
  return {
    name,
    show,
    apply: (rules, text) => ({ ...rules, ...change(rules, parseWholeNumber(unformatted(text), name, least, most)) }),
  };
}

const SETTINGS: readonly Setting[] = [
  {
    name: 'rose',
    show: (rules) => rules.rose.join(' '),
    apply: (rules, text) => ({ ...rules, rose: parseRose(text) }),
  },
  ...GOINGS.map((going) =>
    figure(
      `cost ${going.replace('alongRoad', 'along road')}`,
      1,
      MOST_MOVEMENT_POINTS,
      (rules) => rules.costs[going],
      (rules, cost) => ({ costs: { ...rules.costs, [going]: cost } }),
    ),
  ),
  ...LANDS.map((land) =>
    figure(
      `defence ${land}`,
      1,
      LARGEST_FIGURE,
      (rules) => rules.defence[land],
      (rules, defence) => ({ defence: { ...rules.defence, [land]: defence } }),
    ),
  ),
  figure(
    'fire constant',
    0,
    LARGEST_FIGURE,
    (rules) => rules.fireConstant,
    (_, fireConstant) => ({ fireConstant }),
  ),
  figure(
    'js moves',
    1,
    MOST_MOVEMENT_POINTS,
    (rules) => rules.jsMoves,
    (_, jsMoves) => ({ jsMoves }),
  ),
];

function parseRose(text: string): number[] {
  const rose = [...text.replace(/\s/g, '')].map(Number);
  const isRose =
    rose.toSorted().join('') === '123456' && [0, 1, 2].every((at) => Math.abs(rose[at] - rose[at + 3]) === 3);
  if (isRose) return rose;
  throw new InputError(
    `the rose is the digits 1-6 for north, north-east and so on clockwise, opposite ones 3 apart; not ${quoted(text)}`,
  );
}

/** The words of a name in any order, case and spelling, so that `Forest-Defense` is `defence forest`. */
function canonical(name: string): string {
  return (
    name
      .toLowerCase()
      .replace('defense', 'defence')
      .match(/[a-z]+/g) ?? []
  )
    .sort()
    .join(' ');
}

function nameAndValue(text: string): [string, string] {
  const at = text.search(/[=:]|\s[\d-]|$/);
  return [text.slice(0, at).trimEnd(), text.slice(at + 1).trimStart()];
}

export function parseRules(text: string): Rules {
  // A spreadsheet separates a name from its figures, pads rows with empty cells, and may quote any of them.
  const rows = meaningfulLines(text.replace(/[,;"]/g, ' ')).filter((row) => !COLUMN_HEADINGS.test(row.text));
  const lines = withoutVersionLine(rows, 'rules', RULES_VERSION);
  if (lines.length === 0) throw new InputError('it sets no rule: write lines such as "cost forest = 5"');
  const firstLines = new Map<Setting, number>();
  return lines.reduce(
    (rules, line) =>
      within(`line ${line.number}`, () => {
        const [name, value] = nameAndValue(line.text);
        const setting = SETTINGS.find((candidate) => canonical(candidate.name) === canonical(name));
        if (!setting)
          throw new InputError(`${quoted(name)} is not a rule; use ${SETTINGS.map(({ name }) => name).join(', ')}`);
        if (firstLines.has(setting))
          throw new InputError(`${setting.name} was already set on line ${firstLines.get(setting)}`);
        firstLines.set(setting, line.number);
        return setting.apply(rules, value);
      }),
    PROGRAM_RULES,
  );
}

/** Every rule, so that the lines mean the same whatever a later release takes as its default. */
export function rulesLines(rules: Rules): string[] {
  return SETTINGS.map((setting) => `${setting.name} = ${setting.show(rules)}`);
}
