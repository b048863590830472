/** The words of one command, read from left to right. */

import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';

const TOKEN =
  /\s*("[^"]*"?|\$[0-9a-f]*|0x[0-9a-f]+|\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![a-z])|[\w@][\w@]*\$?|\.\.|[<>=!]=|<>|<<|>>|&&|\|\||\S)/iy;

/** Commands are parted by semicolons or new lines, except in quotes. `#` begins a comment. */
export function splitCommands(text: string): string[] {
  const parts = text.match(/(?:"[^"\n]*"|#[^\n]*|[^;\n])+/g) ?? [];
  return parts.map((part) => part.replace(/("[^"]*")|#.*/gs, '$1').trim()).filter(Boolean);
}

/** The least number of letters to add, drop, change or swap. */
function distance(first: string, second: string): number {
  const rows = Array.from({ length: first.length + 1 }, (_, row) =>
    Array.from({ length: second.length + 1 }, (_, column) => row + column),
  );
  for (let row = 1; row <= first.length; row++) {
    for (let column = 1; column <= second.length; column++) {
      const isSwap =
        row > 1 && column > 1 && first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      const changed = rows[row - 1][column - 1] + Number(first[row - 1] !== second[column - 1]);
      rows[row][column] = Math.min(
        rows[row - 1][column] + 1,
        rows[row][column - 1] + 1,
        changed,
        isSwap ? rows[row - 2][column - 2] + 1 : changed,
      );
    }
  }
  return rows[first.length][second.length];
}

/** ` Did you mean ...?`, or nothing if no choice is near. */
export function hintFor(word: string, choices: readonly string[]): string {
  const typed = word.toLowerCase().slice(0, 40);
  const costs = choices.map((choice) =>
    choice.toLowerCase().startsWith(typed) ? 1 : distance(typed, choice.toLowerCase().slice(0, 40)),
  );
  const least = costs.reduce((best, cost) => Math.min(best, cost), Number.POSITIVE_INFINITY);
  return least <= Math.min(2, typed.length / 2) ? ` Did you mean ${choices[costs.indexOf(least)]}?` : '';
}

export class Words {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get isOver(): boolean {
    return this.peek() === '';
  }

  /** What has not been taken. */
  get remainder(): string {
    return this.#text.slice(this.#at).trim();
  }

  peek(): string {
    TOKEN.lastIndex = this.#at;
    return TOKEN.exec(this.#text)?.[1] ?? '';
  }

  take(): string {
    const word = this.peek();
    if (word) this.#at = TOKEN.lastIndex;
    return word;
  }

  /** Takes the next word if it is one of these, in any case. */
  accept<Choice extends string>(...choices: readonly Choice[]): Choice | undefined {
    const choice = choices.find((each) => each === this.peek().toLowerCase());
    if (choice) this.take();
    return choice;
  }

  expect(word: string): void {
    if (!this.accept(word)) throw this.surprise(word);
  }

  /** Up to the next space, or a quoted text: for a file's name. */
  takeName(what: string): string {
    const match = /^\s*(?:"([^"]*)"|(\S+))/.exec(this.#text.slice(this.#at));
    if (!match) throw this.surprise(what);
    this.#at += match[0].length;
    return match[1] ?? match[2];
  }

  takeAll(): string {
    const { remainder } = this;
    this.#at = this.#text.length;
    return /^"(.*)"$/s.exec(remainder)?.[1] ?? remainder;
  }

  end(): void {
    if (!this.isOver) throw new InputError(`${quoted(this.remainder)} is left over`);
  }

  surprise(wanted: string): InputError {
    return new InputError(`expected ${wanted}${this.isOver ? '' : `, not ${quoted(this.peek())}`}`);
  }
}
