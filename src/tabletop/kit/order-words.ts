/** The words of an order, read one after another. */

import type { Hex } from '../../hex/geometry.js';
import { type LabelledBoard, parseHex } from '../../hex/labels.js';
import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';

/** Indexed by direction, less one. */
export const COMPASS_POINTS: readonly string[] = ['N', 'NE', 'SE', 'S', 'SW', 'NW'];

const FILLERS: readonly string[] = ['AT', 'TO', 'ON'];

export function reject(why: string): never {
  throw new InputError(why);
}

export function parseDirection(word: string): number {
  return (
    COMPASS_POINTS.indexOf(word.toUpperCase()) + 1 ||
    reject(`${quoted(word)} is not a direction: use ${COMPASS_POINTS.join(', ')}`)
  );
}

export class OrderWords {
  readonly #words: string[];

  constructor(text: string) {
    const words = text.toUpperCase().split(/\s+/).join(' ').replace(/ ?, ?/g, ',').split(' ');
    this.#words = words.filter((word) => word !== '' && !FILLERS.includes(word));
  }

  get upcoming(): string | undefined {
    return this.#words.at(0);
  }

  next(what: string): string {
    return this.#words.shift() ?? reject(`say ${what}`);
  }

  /** Takes the next word only if it is this one. */
  takes(word: string): boolean {
    return this.upcoming === word.toUpperCase() && this.#words.shift() !== undefined;
  }

  choice<Choice extends string>(what: string, choices: readonly Choice[]): Choice {
    const word = this.next(`${what}: ${choices.join(', ')}`);
    return (
      choices.find((choice) => choice.toUpperCase() === word) ??
      reject(`${quoted(word)} is not one of ${choices.join(', ')}`)
    );
  }

  hex(board: LabelledBoard): Hex {
    return parseHex(this.next('which hex'), board);
  }

  direction(): number {
    return parseDirection(this.next(`which way: ${COMPASS_POINTS.join(', ')}`));
  }

  unit<Unit extends { readonly id: string }>(units: readonly Unit[], what: string = 'your units'): Unit {
    return named(this.next(`which of ${what}`), units, what);
  }

  /** `A,C`, `A-F` or `all`. */
  units<Unit extends { readonly id: string }>(units: readonly Unit[], what: string = 'your units'): Unit[] {
    if (this.takes('all')) return units.length > 0 ? [...units] : reject(`there are none of ${what}`);
    const runs = this.next(`which of ${what}`)
      .split(',')
      .map((run) => run.split('-').map((id) => units.indexOf(named(id, units, what))));
    return [...new Set(runs.flatMap((ends) => units.slice(Math.min(...ends), Math.max(...ends) + 1)))];
  }

  end(): void {
    if (this.upcoming !== undefined) reject(`${quoted(this.upcoming)} is one word too many`);
  }
}

function named<Unit extends { readonly id: string }>(id: string, units: readonly Unit[], what: string): Unit {
  return units.find((unit) => unit.id.toUpperCase() === id) ?? reject(`${quoted(id)} is none of ${what}`);
}

/** As `units` reads them. Three or more letters in a row are written as a run, such as `A-F`. */
export function idsOf(units: readonly { readonly id: string }[]): string {
  const runs: string[][] = [];
  for (const { id } of units) {
    const last = runs.at(-1)?.at(-1) ?? '';
    if (last.length === 1 && id === String.fromCharCode(last.charCodeAt(0) + 1)) runs.at(-1)?.push(id);
    else runs.push([id]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(','))).join(',');
}
