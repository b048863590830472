import { expect, it } from 'vitest';
import { openMedium } from '../../src/media/open-medium.js';
import { machineCode, runAt, segment, xex } from '../support/executables.js';
import { expectStrictTypeScript, liftAndExpectParity } from '../support/lifting.js';
import { recordCalls, recordProgram } from '../support/recording.js';
import { casesOf } from '../support/sweeps.js';
import { IDIOMS } from './idioms.js';

const [ROUTINE, MAIN] = [0x3000, 0x3100];
const texts = [];

function record({ main, source, ...options }) {
  if (!main) return recordCalls({ source, ...options });
  const code = machineCode(ROUTINE, `${source}| ds ${MAIN}-*| ${main}`);
  const medium = openMedium(xex(segment(ROUTINE, code), runAt(MAIN)), 'idiom.xex');
  return recordProgram(medium, { routines: [ROUTINE], frames: 40 });
}

it.each(Object.entries(IDIOMS))('lifts %s', async (_, { shows, ...idiom }) => {
  const { code, text, routines } = await liftAndExpectParity(record(idiom).calls, { cases: casesOf(60, 2000) });
  texts.push(text);
  expect(routines.flatMap(({ unstructured }) => unstructured)).toEqual([]);
  for (const pattern of shows) expect(code).toMatch(pattern);
});

it('wrote each of them in strict TypeScript', () => {
  expect(texts).toHaveLength(Object.keys(IDIOMS).length);
  expectStrictTypeScript(texts);
});
