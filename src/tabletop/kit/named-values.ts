/** Values by name, as in a scenario file or on the command line. A name that nobody asks for is a mistake. */

import { InputError } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { meaningfulLines, quoted, withoutVersionLine } from '../../input/text.js';

const SCENARIO_VERSION = 1;

interface NamedValue {
  readonly name: string;
  readonly text: string;
  /** What goes in front of an error. */
  readonly place: string;
}

/** Without the case, spaces and punctuation that people vary. */
export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s/_.-]/g, '')
    .replace('defense', 'defence')
    .replace('armor', 'armour');
}

export class NamedValues {
  readonly #values = new Map<string, NamedValue>();
  readonly #asked = new Set<string>();

  constructor(values: readonly NamedValue[]) {
    for (const value of values) {
      if (this.#values.has(plainName(value.name)))
        throw new InputError(`${value.place}${quoted(value.name)} is given twice`);
      this.#values.set(plainName(value.name), value);
    }
  }

  /** Without a fallback, the value must be there. */
  text(name: string, fallback?: string): string {
    this.#asked.add(name);
    const text = this.#values.get(plainName(name))?.text ?? fallback;
    if (text === undefined) throw new InputError(`"${name}" is missing`);
    return text;
  }

  number(name: string, least: number, most: number, fallback?: number): number {
    return parseWholeNumber(this.text(name, fallback?.toString()), this.#placeOf(name), least, most);
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[], fallback?: Choice): Choice {
    const text = this.text(name, fallback);
    const choice = choices.find((each) => plainName(each) === plainName(text));
    if (choice === undefined)
      throw new InputError(`${this.#placeOf(name)} must be one of ${choices.join(', ')}, not ${quoted(text)}`);
    return choice;
  }

  /** A list such as `8 76AT, 12 infantry`, with an item for each one counted. */
  counts(name: string, choices: readonly string[], most: number): string[] {
    const items = this.text(name)
      .split(/[,;+]| and /)
      .flatMap((part) => {
        const [, count = '', kind = part] = /^\s*(\d+)\s+(.*?)\s*$/.exec(part) ?? [];
        const choice = choices.find((each) => plainName(each) === plainName(kind));
        if (count === '' || choice === undefined)
          throw new InputError(
            `${this.#placeOf(name)} needs a number and one of ${choices.join(', ')}, not ${quoted(part.trim())}`,
          );
        return Array<string>(parseWholeNumber(count, this.#placeOf(name), 1, most)).fill(choice);
      });
    if (items.length > most)
      throw new InputError(`${this.#placeOf(name)} has ${items.length} units, and may have up to ${most}`);
    return items;
  }

  refuseTheRest(): void {
    const known = [...this.#asked].map(plainName);
    for (const [key, { name, place }] of this.#values) {
      if (!known.includes(key))
        throw new InputError(`${place}${quoted(name)} is unknown: use ${[...this.#asked].join(', ')}`);
    }
  }

  #placeOf(name: string): string {
    return `${this.#values.get(plainName(name))?.place ?? ''}${name}`;
  }
}

/** `name = value`. A colon, a tab or a spreadsheet's separator does as well. */
function namedValue(text: string, place: string): NamedValue {
  const at = text.search(/[=:,;\t]/);
  if (at < 1) throw new InputError(`${place}${quoted(text)} should be written name=value`);
  const bare = (part: string): string => part.trim().replace(/^["'“‘](.*)["'”’]$/, '$1');
  return { name: bare(text.slice(0, at)), text: bare(text.slice(at + 1)), place };
}

export function valuesInWords(words: readonly string[]): NamedValues {
  return new NamedValues(words.map((word) => namedValue(word, '')));
}

export function parseScenarioText(text: string): NamedValues {
  const lines = withoutVersionLine(meaningfulLines(text), 'scenario', SCENARIO_VERSION);
  if (lines.length === 0) throw new InputError('it is empty');
  return new NamedValues(lines.map(({ number, text }) => namedValue(text, `line ${number}: `)));
}

export function formatScenarioText(values: Readonly<Record<string, string | number>>): string {
  const lines = Object.entries(values).map(([name, value]) => `${name} = ${value}\n`);
  return `tanktics scenario ${SCENARIO_VERSION}\n${lines.join('')}`;
}
