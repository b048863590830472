/** Takes bytes through all their values. A port can be wrong for one of them where the 6502 has no branch at all. */

import { isFlag } from '../replay/locations.js';
import { type CorpusEntry, locationsOf, type SearchStrategy, type SearchTools } from './corpus.js';
import { putOn } from './generated-case.js';

/** A sweep is given up once this many of its cases have been set aside, and most of them. */
const PATIENCE = 24;
const MOST_SWEPT_ALONE = 12;

/** Each byte starts from its own value and has its own odd step, so that they meet in many ways. */
function* sweep({ runner, dice }: SearchTools, entry: CorpusEntry, locations: readonly number[]): SearchStrategy {
  const steps = locations.map((_, index) => (index === 0 ? 1 : 2 * dice.roll(128) + 1));
  const turns = locations.every(isFlag) ? 2 : 256;
  let setAside = 0;
  for (let turn = 1; turn < turns && locations.length > 0; turn++) {
    putOn(runner.stage, entry);
    for (let index = 0; index < locations.length; index++) {
      runner.variables.setByte(locations[index], runner.stage.get(locations[index]) + turn * steps[index]);
    }
    if (yield) setAside++;
    if (setAside > PATIENCE && 2 * setAside > turn) return;
  }
}

/** All the data at once, which costs no more cases than one byte does, and then single bytes. */
export function* sweeps(tools: SearchTools, entry: CorpusEntry): SearchStrategy {
  const { variables } = tools.runner;
  const numbers = entry.scalars.filter(({ isPointer }) => !isPointer);
  const pointers = entry.scalars.filter(({ isPointer }) => isPointer);
  const safe = (locations: readonly number[]): number[] => locations.filter((each) => !variables.isRisky(each));
  putOn(tools.runner.stage, entry);
  yield* sweep(tools, entry, safe(entry.data));
  if (numbers.length > 2) yield* sweep(tools, entry, safe(locationsOf(numbers)));
  const alone = [
    ...numbers.map(({ low }) => low),
    ...pointers.map(({ low }) => low),
    ...locationsOf(numbers),
    ...entry.data,
  ];
  for (const location of [...new Set(alone)].slice(0, MOST_SWEPT_ALONE)) yield* sweep(tools, entry, [location]);
}
