import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { resumeRun } from '../../../src/run/start-run.js';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/runs/${name}`, import.meta.url));
const opened = (name) => resumeRun(gunzipSync(fixture(`${name}.run.json.gz`)).toString());
const text = (bytes) => Buffer.from(bytes).toString('latin1').replaceAll('\x9b', '\n');
const ENDINGS = JSON.parse(fixture('endings.json').toString());

function ending(run, keys) {
  run.setDrawing(false);
  run.type(keys);
  return {
    status: run.runToRest(60),
    screen: run.screen.join('\n').trim(),
    files: Object.fromEntries(run.changedFiles.map(({ name, bytes }) => [name, text(bytes)])),
    printed: text(run.printed),
  };
}

describe('a run of version 1', () => {
  it.each(Object.keys(ENDINGS))('keeps its time, and ends as it did in the first release: %s', (name) => {
    const { seconds, keys, ...expected } = ENDINGS[name];
    const run = opened(name);
    expect(Math.abs(run.seconds - seconds)).toBeLessThan(0.1);
    expect(ending(run, keys)).toEqual(expected);
  });

  it('can be suspended again', () => {
    const { seconds, keys, ...expected } = ENDINGS['usr-waits-in-cio'];
    expect(ending(resumeRun(opened('usr-waits-in-cio').suspend()), keys)).toEqual(expected);
  });

  it('shows its graphics in colour', () => {
    const run = opened('input-in-graphics');
    run.setDrawing(true);
    run.wait(2 * run.machine.cyclesPerFrame);
    const lineColour = run.memory[708];
    // DRAWTO 80,50 is 81 points, each of two pixels by two.
    expect(run.frame.filter((colour) => colour === lineColour).length).toBe(81 * 2 * 2);
  });
});
