/** Makes names that can stand in TypeScript and in a listing, each only once. */

const RESERVED = new Set(
  `arguments await break case catch class const continue debugger default delete do else enum eval export extends false
  finally for function if implements import in instanceof interface let new null package private protected public return
  static super switch this throw true try typeof undefined var void while with yield`.split(/\s+/),
);
export const LONGEST_IDENTIFIER: number = 64;

export function isIdentifier(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && name.length <= LONGEST_IDENTIFIER && !RESERVED.has(name);
}

export class Identifiers {
  readonly #taken: Set<string>;

  constructor(taken: Iterable<string>) {
    this.#taken = new Set(taken);
  }

  has(name: string): boolean {
    return this.#taken.has(name);
  }

  /** The wanted name, or the nearest to it that is allowed and free. */
  take(wanted: string): string {
    const word = wanted.replace(/\W/g, '_').slice(0, LONGEST_IDENTIFIER - 8);
    const stem = isIdentifier(word) ? word : `_${word}`;
    let name = stem;
    for (let count = 2; this.#taken.has(name); count++) name = `${stem}_${count}`;
    this.#taken.add(name);
    return name;
  }
}
