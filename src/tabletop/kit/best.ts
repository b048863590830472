/** Picking by score. */

/** The first of the highest, or nothing if none scores above `floor`. */
export function bestOf<Item>(
  items: Iterable<Item>,
  scoreOf: (item: Item) => number,
  floor: number = -Infinity,
): Item | undefined {
  let [best, highest]: [Item | undefined, number] = [undefined, floor];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [best, highest] = [item, score];
  }
  return best;
}

export function totalOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}
