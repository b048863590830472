/** Shrinks a case on which the two sides differ, and puts names to it. */

import { simplerValues, smallerNumbers } from '../cases/simpler-values.js';
import { type NamedSpan, nameOrAddress } from '../names.js';
import type { CallMismatch, Disagreement } from '../recording/outcome.js';
import { nameDifferences } from '../replay/named-differences.js';
import { isRepeatable, type Shrinkable, shrink } from '../verify/shrink.js';
import type { CaseRunner } from './case-runner.js';
import { caseWordsOf } from './case-words.js';
import { caseOn, type GeneratedCase, putOn } from './generated-case.js';

/** Ever shorter runs of changes undone, and then the changes that are left made smaller. */
function* simplerCases({ stage, variables }: CaseRunner, testCase: GeneratedCase): Generator<GeneratedCase> {
  const { call, locations, values } = testCase;
  const changedTo = (next: (index: number) => number): GeneratedCase => {
    putOn(stage, testCase);
    for (const [index, location] of locations.entries()) variables.setByte(location, next(index));
    return caseOn(stage);
  };
  const isSimpler = (other: GeneratedCase): boolean =>
    other.locations.length < locations.length ||
    (other.locations.length === locations.length &&
      other.values.every((value, index) => value <= values[index]) &&
      `${other.values}` !== `${values}`);
  const kept = locations.map(() => 1);
  for (const keeps of simplerValues(kept, 0, () => [])) {
    stage.load(call);
    const recorded = locations.map((location) => stage.get(location));
    const other = changedTo((index) => (keeps[index] === 1 ? values[index] : recorded[index]));
    if (isSimpler(other)) yield other;
  }
  for (const smaller of simplerValues([...values], 0, (byte) => [1, ...smallerNumbers(byte, 0)])) {
    const other = changedTo((index) => smaller[index]);
    if (isSimpler(other)) yield other;
  }
}

function shrinkableOf(runner: CaseRunner): Shrinkable<GeneratedCase, Disagreement> {
  const trial = {
    cycles: 0,
    run(testCase: GeneratedCase): Disagreement | 'unmet' | undefined {
      putOn(runner.stage, testCase);
      const result = runner.run();
      trial.cycles = runner.emulated.exit.cycles + 100 * testCase.locations.length;
      return typeof result === 'string' ? 'unmet' : result;
    },
  };
  return { newTrial: () => trial, cases: { simpler: (testCase) => simplerCases(runner, testCase), fits: () => true } };
}

/** The 6502 must just have run the case in question. */
export function withNames<Found extends Disagreement>(
  runner: CaseRunner,
  found: Found,
  names: readonly NamedSpan[],
): Found {
  const { referee, emulated, routine } = runner;
  const differences = found.differences.map((difference) => {
    const isWritten = referee.log.emulated.hasWritten(difference.address);
    const writer = emulated.watcher.writers[difference.address];
    return { ...difference, writtenAt: isWritten ? nameOrAddress(names, writer) : undefined };
  });
  return nameDifferences({ ...found, differences }, routine, names);
}

/** Of the case on the stage, which is the search's `number`th. */
export function reportCase(
  runner: CaseRunner,
  found: Disagreement,
  number: number,
  names: readonly NamedSpan[],
): CallMismatch {
  const shrinkable = shrinkableOf(runner);
  const failure = { testCase: caseOn(runner.stage), mismatch: found };
  const repeats = isRepeatable(failure, shrinkable);
  const { testCase, mismatch } = repeats ? shrink(failure, shrinkable) : failure;
  putOn(runner.stage, testCase);
  runner.emulated.run(testCase.call);
  const { args, inputs, words } = caseWordsOf(runner, testCase, names);
  return {
    call: testCase.call.number,
    line: testCase.call.line,
    args,
    ...withNames(runner, mismatch, names),
    generated: { number, inputs, words, isRepeatable: repeats },
  };
}
