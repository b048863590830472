/** A table of the rules. It is written as it is printed, and the game reads its figures from that. */

function spanOf(name: string): number[] {
  const [least, most = name.endsWith('+') ? Infinity : least] = (name.match(/\d+/g) ?? []).map(Number);
  return [least, most];
}

export class RuleTable {
  readonly title: string;
  readonly heads: readonly string[];
  /** Each starts with its name. */
  readonly rows: readonly (readonly string[])[];
  readonly rowNames: readonly string[];
  readonly #cells: ReadonlyMap<string, ReadonlyMap<string, string>>;
  readonly #spans: readonly (readonly number[])[];

  /** A line for the heads and one for each row, with `|` between cells. */
  constructor(title: string, text: string) {
    const [heads, ...rows] = text
      .trim()
      .split('\n')
      .map((line) => line.split('|').map((cell) => cell.trim()));
    this.title = title;
    this.heads = heads;
    this.rows = rows;
    this.rowNames = rows.map(([name]) => name);
    this.#cells = new Map(rows.map((row) => [row[0], new Map(heads.map((head, column) => [head, row[column]]))]));
    this.#spans = this.rowNames.map(spanOf);
  }

  cell(row: string, head: string): string {
    const cell = this.#cells.get(row)?.get(head);
    if (cell === undefined) throw new Error(`${this.title} has nothing at ${row}, ${head}`);
    return cell;
  }

  /** A dash is 0. */
  number(row: string, head: string): number {
    return Number.parseInt(this.cell(row, head), 10) || 0;
  }

  /** The row whose name, such as `3`, `6-10` or `41+`, covers this value. */
  rowCovering(value: number): string | undefined {
    return this.rowNames[this.#spans.findIndex(([least, most]) => value >= least && value <= most)];
  }

  /** The top of a range of die rolls such as `1-4`, or 0 where none will do. */
  highestRoll(row: string | undefined, head: string): number {
    return row === undefined ? 0 : Number(/\d+$/.exec(this.cell(row, head))?.[0] ?? 0);
  }
}
