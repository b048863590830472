import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resumeRun } from '../../../src/run/start-run.js';
import { casesOf } from '../../support/sweeps.js';
import { bootTiny, FRAME, SCREEN } from './tiny-os.js';

const FIXTURE = readFileSync(new URL('../../../fixtures/formats/v2.run.json', import.meta.url), 'utf8');
const KEYS = 'AAWSD';
const FRAMES = 14;

function runTo(run, cycles) {
  run.wait(cycles - run.cycles);
  return run;
}

/** The frame that is under way, each later one, and all that is left at the end. */
function restOf(run) {
  const frames = [];
  run.setDrawing(true);
  for (let frame = Math.floor(run.cycles / FRAME) + 1; frame <= FRAMES; frame++) {
    frames.push(Buffer.from(runTo(run, frame * FRAME).frame).toString('base64'));
  }
  return { frames, memory: Buffer.from(run.memory).toString('base64'), files: run.changedFiles, cycles: run.cycles };
}

it('resumes from any cycle to the same frames as a run that was left alone', () => {
  const straight = restOf(bootTiny(KEYS, { seed: 7 }));
  expect([new Set(straight.frames).size, straight.files.length]).toEqual([FRAMES, 1]);
  const property = fc.property(fc.integer({ min: 0, max: 12 * FRAME }), fc.boolean(), (cycle, isDrawing) => {
    const run = bootTiny(KEYS, { seed: 7 });
    run.setDrawing(isDrawing);
    const { frames, ...end } = restOf(resumeRun(runTo(run, cycle).suspend()));
    // What was not drawn before the suspension is missing from that one frame.
    const whole = frames.slice(isDrawing ? 0 : 1);
    const differing = whole.filter((frame, index) => frame !== straight.frames[FRAMES - whole.length + index]);
    expect(differing.length).toBe(0);
    expect({ ...end, frames: straight.frames }).toEqual(straight);
  });
  fc.assert(property, { seed: 12, numRuns: casesOf(5, 25), endOnFailure: true });
});

it('opens from version 2, with its ROM, its disk and what was written to that', () => {
  const run = resumeRun(JSON.stringify(JSON.parse(FIXTURE), null, 2));
  expect(run.keys.pending).toBeGreaterThan(0);
  expect(run.runToRest(5)).toBe('waiting');
  expect([...run.memory.subarray(SCREEN, SCREEN + 6)]).toEqual([63, 46, 62, 58, 63, 0]);
  expect(run.changedFiles.map(({ name, bytes }) => [name, ...bytes])).toEqual([['KEYS.DAT', 63, 46]]);
});

it.each([
  [/^at state: it does not match its checksum/, { state: {} }],
  [/^at medium: it does not match its checksum/, { medium: undefined }],
  [/^at picture: expected one frame/, { picture: 'AAAA' }],
  [/^at roms: it is missing/, { roms: undefined }],
])('is refused with %s', (message, parts) => {
  expect(() => resumeRun(JSON.stringify({ ...JSON.parse(FIXTURE), ...parts }))).toThrow(message);
});
