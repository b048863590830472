/** Tries the dictionary's values in order: in each input, in pairs of inputs, and as what the routine is to give. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { FR0 } from '../../firmware/locations.js';
import { isFlag } from '../replay/locations.js';
import type { CaseRunner } from './case-runner.js';
import { type CorpusEntry, likelyWords, type SearchStrategy, type SearchTools } from './corpus.js';
import { BOUNDARIES } from './dictionary.js';
import { putOn } from './generated-case.js';
import type { CaseVariable } from './variables.js';

const MOST_SINGLES = 8;
const MOST_PAIRED = 4;
const MOST_VALUES = 64;
const MOST_PAIRED_VALUES = 6;
const MOST_OUTPUTS = 3;
const EXTREMES = [0, 0xffff, 0x80, 0xff];

function* singly(
  { runner, dictionary }: SearchTools,
  entry: CorpusEntry,
  inputs: readonly CaseVariable[],
): SearchStrategy {
  for (const value of dictionary.all.slice(0, MOST_VALUES)) {
    for (const variable of inputs) {
      if (value > 0xff && variable.high === undefined) continue;
      if (variable.isPointer && !dictionary.compared.includes(value)) continue;
      putOn(runner.stage, entry);
      runner.variables.set(variable, value);
      yield;
    }
  }
}

function* inPairs(
  { runner }: SearchTools,
  entry: CorpusEntry,
  inputs: readonly CaseVariable[],
  values: number[],
): SearchStrategy {
  for (const [index, first] of inputs.entries()) {
    for (const second of inputs.slice(index + 1)) {
      for (const [one, other] of values.flatMap((value) => values.map((each) => [value, each]))) {
        putOn(runner.stage, entry);
        runner.variables.set(first, one);
        runner.variables.set(second, other);
        yield;
      }
    }
  }
}

/** As words, the first few things that the last case gave. */
function outputsOf({ referee: { log, comparison }, emulated, routine }: CaseRunner): number[] {
  const isOutput = (at: number): boolean =>
    at < MEMORY_SIZE && log.emulated.hasWritten(at) && !comparison.isExempt(at) && at >> 1 !== FR0 >> 1;
  const wordAt = (at: number): number =>
    log.emulated.written[at] | (isOutput(at + 1) ? log.emulated.written[at + 1] << 8 : 0);
  const written = [...log.locations.subarray(0, log.count)].filter(isOutput).slice(0, MOST_OUTPUTS);
  return [...new Set([routine.kind === 'usr' ? emulated.result : emulated.exit.a, ...written.map(wordAt)])];
}

/** Moves each input by as much as an output is short of a target, which reaches it if they are related by addition. */
function* towardOutputs(
  { runner, dictionary }: SearchTools,
  entry: CorpusEntry,
  inputs: readonly CaseVariable[],
): SearchStrategy {
  let outputs: number[] = [];
  putOn(runner.stage, entry);
  if (runner.emulated.run(entry.call) === undefined) outputs = outputsOf(runner);
  for (const target of [...dictionary.compared.slice(0, MOST_PAIRED_VALUES), ...BOUNDARIES.slice(0, 4)]) {
    for (const gap of outputs.flatMap((output) => [target - output, output - target])) {
      for (const variable of inputs) {
        putOn(runner.stage, entry);
        runner.variables.set(variable, runner.variables.get(variable) + gap);
        yield;
      }
    }
  }
}

export function* knownValues(tools: SearchTools, entry: CorpusEntry): SearchStrategy {
  const scalars = entry.scalars.filter(({ low }) => !isFlag(low));
  const bytes = [...scalars.filter(({ high }) => high === undefined).map(({ low }) => low), ...entry.data.slice(0, 4)];
  const inputs = [...scalars, ...entry.data.slice(0, 2).map((low) => ({ low }))].slice(0, MOST_SINGLES);
  const words = likelyWords(bytes).slice(0, MOST_PAIRED);
  const numbers = [...inputs, ...words].filter(({ isPointer }: CaseVariable) => !isPointer).slice(0, MOST_PAIRED);
  yield* singly(tools, entry, [...inputs, ...words]);
  yield* inPairs(tools, entry, numbers, tools.dictionary.compared.slice(0, MOST_PAIRED_VALUES));
  yield* towardOutputs(tools, entry, numbers);
  yield* inPairs(tools, entry, numbers, EXTREMES);
}
