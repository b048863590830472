/** Cases made from a subject's domains alone. The block stays where it is. */

import type { Subject, SubjectInput } from '../subject.js';
import { sizeOf } from '../subject.js';
import type { Bytes, Case, CaseSource, InputSpace } from './case.js';
import { LARGEST_NOISE } from './case.js';
import type { CaseDice } from './case-dice.js';
import { quieterCases, simplerValues, smallerNumbers } from './simpler-values.js';

/** A larger space is sampled, since walking it would take over a minute. */
const LARGEST_SPACE = 2 ** 24;

interface Shape {
  readonly count: number;
  readonly least: number;
  readonly most: number;
}

function shapeOf({ places, domain = { least: 0, most: 0xff } }: SubjectInput): Shape {
  return { count: places.reduce((sum, place) => sum + sizeOf(place), 0), ...domain };
}

function spaceOf({ inputs, outputs }: Subject): InputSpace | undefined {
  const shapes = inputs.map(shapeOf);
  const size = shapes.reduce((product, { count, least, most }) => product * (most - least + 1) ** count, 1);
  const hasPointer = [...inputs, ...outputs].some(({ places }) => places.some((place) => 'pointer' in place));
  if (hasPointer || size > LARGEST_SPACE) return undefined;
  return {
    size,
    inputsAt(index: number): Bytes[] {
      let rest = index;
      return shapes.map(({ count, least, most }) =>
        Array.from({ length: count }, () => {
          const digit = rest % (most - least + 1);
          rest = (rest - digit) / (most - least + 1);
          return least + digit;
        }),
      );
    },
  };
}

/** One byte in four is at an end of its range, where ports most often go wrong. */
function drawBytes({ count, least, most }: Shape, dice: CaseDice): number[] {
  return Array.from({ length: count }, () =>
    dice.roll(4) === 0 ? dice.pick([least, most]) : dice.between(least, most),
  );
}

export function domainCases(subject: Subject): CaseSource {
  const shapes = subject.inputs.map(shapeOf);
  return {
    space: spaceOf(subject),
    movesBlock: false,
    whyNoCase: `no case of ${subject.name} could be made`,
    streamAt: (start) => start,
    draw: (dice) => ({
      inputs: shapes.map((shape) => drawBytes(shape, dice)),
      loadAddress: subject.image.block.address,
      noise: dice.between(1, LARGEST_NOISE),
    }),
    fits: () => true,
    *simpler(testCase: Case): Generator<Case> {
      yield* quieterCases(testCase);
      for (const [index, { least }] of shapes.entries()) {
        const values = simplerValues(Array.from(testCase.inputs[index]), least, (byte) => smallerNumbers(byte, least));
        for (const bytes of values) yield { ...testCase, inputs: testCase.inputs.with(index, bytes) };
      }
    },
    words: ({ inputs, noise }) => [
      ...subject.inputs.map(({ name }, index) => `${name}=${Array.from(inputs[index]).join(',')}`),
      ...(noise === 0 ? [] : [`noise=${noise}`]),
    ],
  };
}
