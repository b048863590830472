import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openMedium } from '../../src/media/open-medium.js';
import { bootRun } from '../../src/run/start-run.js';
import { debugging, expectWalksToMatchStraightRuns } from '../support/debugging.js';
import { romImages } from '../support/roms.js';

function onRoms() {
  const { os800, basic } = romImages();
  return bootRun(openMedium(readFileSync('examples/minefield.lst'), 'minefield.lst'), { os: os800, basicRom: basic });
}

it("follows a ROM's BASIC by its lines, statements, variables and USR calls", () => {
  const session = debugging(onRoms(), { longestMove: 3000 * 29868 });
  expect(session.say('break line 50; watch STEPS; continue')).toEqual([
    'Breakpoint 1: line 50',
    expect.stringMatching(/^50 FOR/),
  ]);
  expect(session.say('statement 2')).toEqual([expect.stringMatching(/^60 STEPS/)]);
  expect(session.say('continue')[0]).toBe('Watchpoint 2: STEPS was 0, and is now 8');
  expect(session.say('break usr; continue; where')).toEqual(['at $0600', 'at line 60', 'in FOR LEVEL TO 4 of line 50']);
  session.say('delete; watch $06F0; continue');
  expect(session.stop).toMatchObject({ reason: 'watchpoint', by: 0x613, pc: 0x616, line: 60 });
  session.say('reverse-continue');
  expect(session.stop).toMatchObject({ reason: 'watchpoint', line: 40 });
});

it('walks through it to just the machine that a straight run gives', () => {
  const breakpoints = ['break line 60', 'break usr', 'watch $06F1', 'break irq', 'watch I count 20'];
  const moves = ['step', 'over', 'statement', 'frame', 'continue', 'continue'];
  expectWalksToMatchStraightRuns(onRoms, { breakpoints, frames: 300, numRuns: 6, moves });
});
