import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listedLines, readProgram } from '../../src/basic/text/index.js';
import { Editor } from '../../src/firmware/editor/editor.js';
import { openVolume } from '../../src/media/open.js';
import { startRun } from '../../src/run/start-run.js';
import { basicPlayer } from '../../src/tanktics/cross-check/players.js';
import { checkGame } from '../../src/tanktics/cross-check/three-ways.js';
import { exportFiles } from '../../src/tanktics/export/export.js';
import { EVEN_FORCES } from '../../src/tanktics/game/forces.js';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { automaticGame } from '../support/automatic-game.js';
import { json, refusal, scratchFolder } from '../support/cli.js';
import { movedBuild } from '../support/rom-sets.js';

function played(files, name, keys) {
  const run = startRun(openVolume(files[name], name));
  run.type(keys);
  expect(run.runToRest(3600)).toBe('waiting');
  return run;
}

describe('the exported game', () => {
  const files = exportFiles({ seed: 4_000_000_001 });

  it.each(['tanktics.atr', 'tanktics.cas'])('plays from %s as the port does', (name) => {
    const { keys, screen } = automaticGame(4_000_000_001, EVEN_FORCES[3]);
    expect(played(files, name, keys).screen).toEqual(screen);
  });

  it('has the documented subroutines at their lines, and no line too long to edit on an Atari', () => {
    const lines = listedLines(readProgram(files['MAIN.BAS']));
    const documented = [
      10000, 11000, 11500, 11600, 12000, 12600, 13000, 14000, 15000, 16000, 17000, 18000, 19000, 19967, 20000, 20100,
      21000, 21100,
    ];
    expect(lines.map(({ line }) => line)).toEqual(expect.arrayContaining(documented));
    const all = [...lines, ...listedLines(readProgram(files['TANKTICS.BAS']))];
    expect(all.filter(({ text }) => !text.includes('$(') && text.length > 120).map(({ line }) => line)).toEqual([]);
  });

  it('takes its seed from the clock unless it is given one', () => {
    const battle = (exported, seconds) => {
      const run = played(exported, 'tanktics.atr', '');
      run.wait(seconds * 1_789_773);
      run.type('1131');
      run.runToRest(60);
      return run.screen.join();
    };
    const unseeded = exportFiles();
    expect(battle(unseeded, 1)).not.toBe(battle(unseeded, 2));
    expect(battle(files, 1)).toBe(battle(files, 2));
  });

  it('says so if BASIC-II is run without its loader', () => {
    const run = startRun(openVolume(files['tanktics.atr'], 'tanktics.atr'), { program: 'MAIN.BAS' });
    expect(run.runToRest(10)).toBe('ended');
    expect(run.screen.join()).toContain('RUN TANKTICS.BAS');
  });
});

describe('a game played three ways', () => {
  it.each([1])('is the same, stray keys and all (game %i)', (index) => {
    const check = checkGame(RECONSTRUCTION, 1, index);
    expect(check.divergence).toBeUndefined();
    expect(check.scenario).toBe(index + 1);
    expect(check.refusals).toBeGreaterThan(0);
    expect(check.calls).toBeGreaterThan(100);
  });

  it('is the same on a build with its variables moved', () => {
    expect(checkGame(movedBuild(), 1, 1).divergence).toBeUndefined();
  });

  it.each([
    [
      'a variable',
      (player) => player.memory.set([9], RECONSTRUCTION.layout.variables.goalRow + 15),
      /has goalRow\+\$0F \$09 after it/,
    ],
    ['the screen', (player) => new Editor(player.memory).print('!'), /row 22: BASIC shows ".*!"/],
    ['the calls', (player) => player.calls.push({ address: 1031, line: 5 }), /BASIC calls random \(1031\) from line 5/],
  ])('notices a difference in %s', (_, meddle, message) => {
    const meddling = (...words) => {
      const player = basicPlayer(...words);
      meddle(player);
      return {
        ...player,
        type: (key) => {
          player.type(key);
          meddle(player);
        },
      };
    };
    expect(checkGame(RECONSTRUCTION, 1, 1, meddling).divergence).toMatch(message);
  });
});

describe('tanktics export', () => {
  it('replaces its own files, but not a disk that only has the same name', () => {
    const out = scratchFolder();
    json(['export', '--out', out]);
    expect(json(['export', '--out', out, '--seed', '3']).map(({ name }) => name)).toEqual([
      'TANKTICS.BAS',
      'MAIN.BAS',
      'tanktics.atr',
      'tanktics.cas',
    ]);
    writeFileSync(join(out, 'tanktics.atr'), 'precious');
    expect(refusal(['export', '--out', out])).toMatch(/not an earlier export/);
    expect(readFileSync(join(out, 'tanktics.atr'), 'utf8')).toBe('precious');
  });
});
