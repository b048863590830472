import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeAtr } from '../../../src/media/write-disk.js';
import { exportedPrograms } from '../../../src/tanktics/export/export.js';
import { linkAddress, ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { json, scratchFolder, tanktics } from '../../support/cli.js';
import { keysOfGame } from '../../support/exported-game.js';
import { expectStrictTypeScript } from '../../support/lifting.js';
import { rearrangedGame } from '../../support/rearranged-game.js';

const SEED = 7;
const script = (keys) => keys.replaceAll('\n', '\\n');
const entriesIn = (addresses) =>
  ROUTINE_NAMES.filter((name) => addresses.some(({ address }) => [0, 1].includes(address - linkAddress(name))));

describe.each([
  ['our build', () => exportedPrograms({ seed: SEED }, 'disk')],
  ['a build with its variables rearranged', () => rearrangedGame(SEED).files],
])('the sixteen routines of %s', (_, filesOf) => {
  function folderWithDisk() {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'game.atr'), writeAtr(filesOf()));
    return cwd;
  }

  function expectSameGames(cwd, port, scenarios) {
    for (const scenario of scenarios) {
      const play = (...more) =>
        json(['run', 'game.atr', '--keys', script(keysOfGame(scenario, SEED)), ...more], { cwd });
      const [emulated, native] = [play(), play('--port', port, '--engine', 'native')];
      expect(emulated.screen.join('\n')).toMatch(/GAME OVER|WIN|LOSE|DRAW|VICTORY|DEFEAT/);
      expect(native.screen).toEqual(emulated.screen);
      expect(native.port.routines.filter(({ calls, ported }) => ported < calls)).toEqual([]);
    }
  }

  it('lift from a recording alone, pass 10,000 cases each, and play whole games', { timeout: 400_000 }, () => {
    const cwd = folderWithDisk();
    const keys = script(keysOfGame(2, SEED));
    expect(
      tanktics(['run', 'game.atr', '--keys', keys, '--record', 'c.jsonl', '--routine', 'all'], { cwd }).status,
    ).toBe(0);
    const { addresses } = json('lift --calls c.jsonl --out port.ts --cases 10000', { cwd });
    expect(entriesIn(addresses)).toEqual(ROUTINE_NAMES);
    for (const row of addresses) {
      expect(row).toMatchObject({ status: 'sampled', cases: 10_000, unstructured: [], throws: [] });
      expect(row.littleWasChecked).toBeUndefined();
    }
    expectStrictTypeScript([readFileSync(join(cwd, 'port.ts'), 'utf8')]);
    expectSameGames(cwd, 'port.ts', [1, 2, 3]);
  });

  it('come from the disk in one command, and are played on in a second', () => {
    const cwd = folderWithDisk();
    const { port } = json('import game.atr --out mine', { cwd });
    expect(entriesIn(port.filter(({ status }) => status === 'sampled'))).toEqual(ROUTINE_NAMES);
    expect(readFileSync(join(cwd, 'mine/port.ts'), 'utf8')).toContain('function moveChoose(');
    expectSameGames(cwd, 'mine/port.ts', [4]);
  });
});
