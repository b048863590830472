import { expect, it } from 'vitest';
import { openMedium } from '../../src/media/open-medium.js';
import { LiveCheck } from '../../src/parity/live/live-check.js';
import { NativePort } from '../../src/parity/live/native-port.js';
import { bootRun } from '../../src/run/start-run.js';
import { machineCode, runAt, segment, xex } from '../support/executables.js';
import { expectStrictTypeScript, liftAndExpectParity } from '../support/lifting.js';
import { recordCalls, recordRun } from '../support/recording.js';
import { IDIOMS } from './idioms.js';

const [ROUTINE, MAIN] = [0x3000, 0x3100];
const FRAMES = 40;
const texts = [];

function boot({ main, source }) {
  const code = machineCode(ROUTINE, `${source}| ds ${MAIN}-*| ${main}`);
  return bootRun(openMedium(xex(segment(ROUTINE, code), runAt(MAIN)), 'idiom.xex'));
}

function record(idiom) {
  return idiom.main ? recordRun(boot(idiom), { routines: [ROUTINE], frames: FRAMES }) : recordCalls(idiom);
}

/** What the program has made of page zero and the screen. */
function outcomeOf(run) {
  run.wait(FRAMES * run.machine.cyclesPerFrame);
  return [run.memory[0x90], run.screen];
}

it.each(Object.entries(IDIOMS))('lifts %s', async (_, { shows, ...idiom }) => {
  const { code, text, routines } = await liftAndExpectParity(record(idiom).calls, { cases: 800 });
  texts.push(text);
  expect(routines.flatMap(({ unstructured }) => unstructured)).toEqual([]);
  for (const pattern of shows) expect(code).toMatch(pattern);
});

// The die depends on the cycle at which it is rolled.
const BOOTED = Object.entries(IDIOMS).filter(([name, { main }]) => main && !name.includes('RANDOM'));

it.each(BOOTED)('checks %s in the live program, and runs on its port', async (_, idiom) => {
  const { exports } = await liftAndExpectParity(record(idiom).calls, { cases: 20 });
  const [checked, native] = [boot(idiom), boot(idiom)];
  const ports = [new LiveCheck(checked, { exports }), new NativePort(native, { exports })];
  expect(outcomeOf(native)).toEqual(outcomeOf(checked));
  const [[first], [second]] = ports.map(({ tallies }) => tallies.all);
  expect(first.calls).toBeGreaterThan(0);
  expect([first.ported, second.ported]).toEqual([first.calls, first.calls]);
});

it('wrote each of them in strict TypeScript', () => {
  expect(texts).toHaveLength(Object.keys(IDIOMS).length);
  expectStrictTypeScript(texts);
});
