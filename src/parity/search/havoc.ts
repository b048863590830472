/** Random changes to a kept case, a few at a time, with a taste for the values at which code goes wrong. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { CaseDice } from '../cases/case-dice.js';
import type { CorpusEntry, SearchStrategy, SearchTools } from './corpus.js';
import { BOUNDARIES } from './dictionary.js';
import { putOn } from './generated-case.js';
import type { CaseVariable, CaseVariables } from './variables.js';

/** Going on to another recorded call costs a copy of the pages that differ. */
const CASES_FOR_EACH_PICK = 8;
/** Pages that as a rule hold nothing of a routine's own. */
const QUIET_PAGES = [0x20, 0x97] as const;
/** A risky input is changed freely once in so many times. */
const DARING = 12;

export class Havoc {
  readonly #tools: SearchTools;
  readonly #dice: CaseDice;
  readonly #variables: CaseVariables;

  constructor(tools: SearchTools) {
    this.#tools = tools;
    this.#dice = tools.dice;
    this.#variables = tools.runner.variables;
  }

  *cases(): SearchStrategy {
    for (;;) {
      const entry = this.#tools.corpus.pick(this.#dice);
      for (let count = 0; count < CASES_FOR_EACH_PICK; count++) {
        putOn(this.#tools.runner.stage, entry);
        for (let changes = 1 + this.#dice.roll(3); changes > 0; changes--) this.#change(entry);
        yield;
      }
    }
  }

  #change(entry: CorpusEntry): void {
    const choice = this.#dice.roll(12);
    if (choice < 2 && entry.data.length > 0) this.#fill(entry.data);
    else if (choice < 5) this.#relate(this.#pick(entry), this.#pick(entry));
    else if (choice < 7) for (const variable of entry.scalars) this.#vary(variable);
    else this.#vary(this.#pick(entry));
  }

  #pick({ scalars, data }: CorpusEntry): CaseVariable {
    if (data.length === 0 || (scalars.length > 0 && this.#dice.roll(3) > 0)) return this.#dice.pick(scalars);
    const index = this.#dice.roll(4) === 0 ? data.length - 1 : this.#dice.roll(data.length);
    const low = data[index];
    const isWord = low < MEMORY_SIZE && data[index + 1] === low + 1 && this.#dice.roll(4) === 0;
    return isWord ? { low, high: low + 1 } : { low };
  }

  #vary(variable: CaseVariable): void {
    const old = this.#variables.get(variable);
    this.#setWithCare(variable, variable.isPointer ? this.#pointerFrom(old) : this.#valueFrom(old));
  }

  /** Keeps what is risky to change as it is, or near. */
  #setWithCare(variable: CaseVariable, value: number): void {
    const { low, high, isPointer } = variable;
    const variables = this.#variables;
    if (isPointer || this.#dice.roll(DARING) === 0) variables.set(variable, value);
    else if (variables.isRisky(low)) variables.setByte(low, variables.get(variable) + this.#dice.between(-2, 2));
    else if (high !== undefined && variables.isRisky(high)) variables.set(variable, this.#shortened(variable, value));
    else variables.set(variable, value);
  }

  #shortened(variable: CaseVariable, value: number): number {
    return (value & 0xff) | ((this.#variables.get(variable) & 0xff00) + (this.#dice.roll(4) === 0 ? 0x100 : 0));
  }

  #valueFrom(old: number): number {
    const dice = this.#dice;
    const { all, compared } = this.#tools.dictionary;
    switch (dice.roll(10)) {
      case 0:
        return old + dice.between(-4, 4);
      case 1:
        return old ^ (1 << dice.roll(16));
      case 2:
        return dice.pick(BOUNDARIES);
      case 3:
        return dice.pick(all);
      case 4:
        return dice.pick(compared.length > 0 ? compared : BOUNDARIES);
      case 5:
        return this.#decimalByte() | (this.#decimalByte() << 8);
      case 6:
        return (dice.pick(BOUNDARIES) & 0xff) | (dice.roll(0x100) << 8);
      case 7:
        return dice.roll(2 << dice.roll(16));
      default:
        return dice.roll(0x10000);
    }
  }

  /** Nines are where a carry runs. */
  #decimalByte(): number {
    return Math.min(9, this.#dice.roll(14)) | (Math.min(9, this.#dice.roll(14)) << 4);
  }

  /** Near where it was, or about to cross a page, or somewhere quiet. */
  #pointerFrom(old: number): number {
    const dice = this.#dice;
    const choice = dice.roll(3);
    if (choice === 0) return old + dice.between(-8, 8);
    const page = choice === 1 ? old >> 8 : dice.between(...QUIET_PAGES);
    return (page << 8) | (dice.roll(2) === 0 ? (0x100 - dice.roll(8)) & 0xff : dice.roll(0x100));
  }

  /** Makes one equal to the other, or next to it, or such that their sum or difference is a telling value. */
  #relate(first: CaseVariable, second: CaseVariable): void {
    const dice = this.#dice;
    if (Boolean(first.isPointer) !== Boolean(second.isPointer)) {
      this.#vary(first);
      return;
    }
    const other = this.#variables.get(second);
    const { compared } = this.#tools.dictionary;
    const target = dice.pick(compared.length > 0 && dice.roll(2) === 0 ? compared : BOUNDARIES);
    const choice = dice.roll(first.isPointer ? 2 : 5);
    const gap = choice === 0 ? 0 : choice === 1 ? dice.between(-2, 2) : target;
    this.#setWithCare(first, choice > 2 ? gap - other : other + gap);
  }

  #fill(data: readonly number[]): void {
    const dice = this.#dice;
    const choice = dice.roll(4);
    const same = this.#valueFrom(0xff);
    for (const location of data) {
      if (this.#variables.isRisky(location)) continue;
      this.#variables.setByte(location, choice === 0 ? same : choice === 1 ? this.#decimalByte() : dice.roll(0x100));
    }
  }
}
