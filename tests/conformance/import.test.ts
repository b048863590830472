import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportFiles } from '../../src/tanktics/export/export.js';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { json, refusal, scratchFolder } from '../support/cli.js';

describe('import', () => {
  it('keeps an edited layout, renews the rest, and leaves another ROM set alone', () => {
    const cwd = scratchFolder();
    const read = (name) => readFileSync(join(cwd, 'set', name), 'utf8');
    writeFileSync(join(cwd, 'game.atr'), exportFiles({ rom: RECONSTRUCTION, seed: 7 })['tanktics.atr']);
    expect(json('import game.atr --out set --cases 0', { cwd })).toMatchObject({ unseen: [], kept: [] });
    const imported = read('layout.json');
    const edited = imported.replace('game.atr', 'mine');
    writeFileSync(join(cwd, 'set/layout.json'), edited);

    expect(json('import game.atr --out set --cases 0 --terrain 8=forest', { cwd }).kept).toEqual(['layout.json']);
    expect([read('layout.json'), read('layout.json.new')]).toEqual([edited, imported]);
    expect(read('map.txt')).toContain('8=forest');

    writeFileSync(join(cwd, 'set/block.bin'), 'another');
    expect(refusal('import game.atr --out set --cases 0', { cwd })).toContain('another block.bin');
  });
});
