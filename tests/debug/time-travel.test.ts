import { expect, it } from 'vitest';
import { Debugger } from '../../src/debug/debugger.js';
import { RunHistory } from '../../src/debug/time/history.js';
import { positionAt } from '../../src/debug/time/position.js';
import { openMedium } from '../../src/media/open-medium.js';
import { JOYSTICK } from '../../src/run/live-input.js';
import { bootRun, startRun } from '../../src/run/start-run.js';
import { debugging, expectWalksToMatchStraightRuns } from '../support/debugging.js';
import { PICTURE_PROGRAMS } from '../support/picture-programs.js';
import { BUSY_PROGRAM, runOf, textFile, volumeOf } from '../support/runs.js';

const numRuns = 3;
const ANYWHERE = [
  'break vbi count 9',
  'break dli',
  'break scanline 100 if frame % 7 == 0',
  'watch 20',
  'rwatch $D000-$D7FF count 30',
  'watch $1F0-$1FF count 500',
];
const FILES = [
  'dli-colours.xex',
  'collisions.xex',
  'midline-player.xex',
  'xe-banking.xex',
  'xex-init.xex',
  'boot.atr',
  'boot.cas',
  'williams.car',
];

it.each(FILES)('walks through %s to just the machine that a straight run gives', (name) => {
  const { image, model, pal } = PICTURE_PROGRAMS.find(({ file }) => file === name);
  const medium = openMedium(image(), name);
  expectWalksToMatchStraightRuns(() => bootRun(medium, { model, pal }), {
    breakpoints: ANYWHERE,
    frames: 150,
    numRuns,
  });
});

it('does so for BASIC with files, keys, sound and machine code', () => {
  const files = [
    textFile('MAIN.LST', ['5 SOUND 0,90,10,8:SETCOLOR 2,RND(0)*16,4', ...BUSY_PROGRAM]),
    textFile('WORDS.TXT', ['ONE', 'TWO']),
  ];
  const start = () => {
    const run = startRun(volumeOf('disk', ...files), { program: 'MAIN.LST' });
    run.type('ANN\nBO\n');
    return run;
  };
  const breakpoints = [
    ...ANYWHERE.slice(0, 4),
    'break line 100',
    'break usr',
    'watch R',
    'watch $600-$613',
    'watch $9C40,960',
  ];
  const moves = ['step', 'over', 'out', 'statement', 'statement', 'frame', 'continue'];
  expectWalksToMatchStraightRuns(start, { breakpoints, frames: 200, numRuns: 3 * numRuns, moves });
});

it('makes a change again on the way forward, and forgets the future that it replaced', () => {
  const session = debugging(runOf('10 N=N+1:IF N<50 THEN 10', '20 PRINT N'));
  session.say('watch N if N==20; continue; delete; continue');
  const end = session.run.cycles;
  session.say('watch N if N==20; reverse-continue; delete; set N=70; continue');
  expect([session.run.screen[0], session.run.cycles < end]).toEqual(['  70', true]);
  expect(session.say('goto start; print N')).toEqual(['0']);
  expect(session.say('continue; screen')).toEqual(['  70']);
});

it('goes back through live play, with the keys and the stick as they were', () => {
  const run = runOf('10 T=T*0.9+STICK(0)+PEEK(764):POKE 764,255:GOTO 10');
  const history = new RunHistory(run);
  const states = Array.from({ length: 130 }, (_, frame) => {
    if (frame % 11 === 0) run.live.setJoystick(0, frame % 2 ? JOYSTICK.left : 0);
    if (frame % 17 === 0) run.live.keyDown(frame & 0x3f);
    if (frame % 17 === 5) run.live.keyUp((frame - 5) & 0x3f);
    history.playLive(() => run.advance(run.machine.cyclesPerFrame));
    return [run.cycles, Buffer.from(run.memory).toString('base64')];
  });
  const session = new Debugger(history);
  for (const [cycle, memory] of [129, 3, 100, 59, 61, 20, 128].map((frame) => states[frame])) {
    history.reach(positionAt(cycle));
    expect(Buffer.from(session.run.memory).toString('base64') === memory, `at cycle ${cycle}`).toBe(true);
  }
});
