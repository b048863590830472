import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN, json, ROOT, refusal, scratchFolder, tanktics } from '../support/cli.js';

describe('demo', () => {
  it('ends by itself, having entered all sixteen routines with no mismatch', () => {
    const { winner, routines } = json('demo');
    expect(winner).not.toBeNull();
    expect(routines.filter((row) => row.calls + row.nested > 0 && row.cycles > 0 && row.mismatches === 0)).toHaveLength(
      16,
    );
    const { status, stdout } = tanktics('demo');
    expect(status).toBe(0);
    expect(stdout).toMatch(/RUN.*KURSK 1943 +641.*VERIFY.*1083\s+scroll.*TRACE.*RTS/s);
    expect(stdout).not.toContain('\x1b');
  });

  it('stops at a routine that differs', () => {
    const rom = scratchFolder();
    cpSync(join(ROOT, 'roms/reconstruction'), rom, { recursive: true });
    const block = readFileSync(join(rom, 'block.bin'));
    block[JSON.parse(readFileSync(join(rom, 'layout.json'), 'utf8')).entries.stagger.offset] = 0xea;
    writeFileSync(join(rom, 'block.bin'), block);
    const { status, stderr } = tanktics(['demo', '--rom', rom]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/differs for .*called from line \d+/);
  });
});

describe('routines', () => {
  it('lists the link block', () => {
    const routines = json('routines');
    expect(routines.map((routine) => routine.address)).toEqual(
      Array.from({ length: 16 }, (_, index) => 1023 + 4 * index),
    );
    expect(routines[4]).toMatchObject({ name: 'step', inputs: ['at', 'direction'], outputs: ['at', 'offMap'] });
    const codeBytes = readFileSync(join(ROOT, 'roms/reconstruction/block.bin')).length - 384;
    expect(routines.reduce((sum, routine) => sum + routine.bytes, 0)).toBe(codeBytes);
  });
});

describe('call', () => {
  it.each([
    ['path from=A1 to=C5', { direction1: 4, length1: 3, direction2: 3, length2: 2, distance: 5 }],
    ['$40F AT=b2 direction=3', { at: 'C3', offMap: 0 }],
    ['1039 at=A1 direction=1', { at: 'A1', offMap: 1 }],
    ['0x437 direction=5', { direction: 2 }],
    ['terrain at=C4 map=plain,C4:lake', { ground: 'lake' }],
    ['find-player at=D5 players=C4,D5', { found: 2 }],
  ])('%s', (words, outputs) => {
    expect(json(`call ${words}`)).toEqual({ outputs, cycles: expect.any(Number) });
  });

  it.each([
    ['nothing', /no routine "nothing"/],
    ['path from=A1', /needs to=/],
    ['path from=A1 to=GG1', /"GG1" is not a hex/],
    ['path from=A1 to=B1 speed=3', /does not take "speed=3"/],
    ['step at=A1 direction=7', /from 0 to 6/],
    ['random generator=02', /odd byte/],
    ['path from=A1 to=B1 load=$0600', /must lie between/],
  ])('refuses %s', (words, message) => {
    expect(refusal(`call ${words}`)).toMatch(message);
  });
});

describe('simulate', () => {
  it('counts the games that play --auto plays', () => {
    const options = '--scenario 2 --tanks 5,5 --enemy 1';
    const [result] = json(`simulate ${options} --games 3 --seed 20`).results;
    const games = [20, 21, 22].map((seed) => json(`play --auto ${options} --seed ${seed}`));
    expect(result.wins).toBe(games.filter((game) => game.winner === 'player').length);
    expect(result.meanTurns).toBe(games.reduce((sum, game) => sum + game.turns, 0) / 3);
    expect(result.interval[0]).toBeLessThanOrEqual(result.winRate);
    expect(result.interval[1]).toBeGreaterThanOrEqual(result.winRate);
  });
});

describe('every command', () => {
  const names = [...tanktics('--help').stdout.matchAll(/^ {2}(?!help)([a-z-]+) \[options\]/gm)].map(
    (match) => match[1],
  );

  it('is listed', () => {
    expect(names).toEqual(expect.arrayContaining(['demo', 'play', 'call']));
  });

  it.each(names)('%s has help with an example', (name) => {
    expect(tanktics([name, '--help']).stdout).toMatch(new RegExp(`Examples?:\n {2}tanktics ${name}`));
  });

  it('refuses an unknown command or option in one line', () => {
    expect(refusal('paly')).toMatch(/unknown command 'paly'.*play/);
    expect(refusal(['demo', '--\x1b[2J'])).not.toContain('\x1b');
  });

  it('ends quietly when its reader goes', () => {
    const { stderr } = spawnSync('sh', ['-c', `"${process.execPath}" "${BIN}" demo | true`], { encoding: 'utf8' });
    expect(stderr).toBe('');
  });
});
