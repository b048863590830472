/** Times the computer's turns in the exported game: all by our interpreter's estimate, and the longest on atari800. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RTCLOK } from '../src/firmware/locations.js';
import { CYCLES_PER_FRAME, CYCLES_PER_SECOND } from '../src/machine/clock.js';
import { basicPlayer } from '../src/tanktics/cross-check/players.js';
import { exportedPrograms } from '../src/tanktics/export/export.js';
import { autoplay } from '../src/tanktics/game/auto/autoplay.js';
import { EVEN_FORCES, type Forces } from '../src/tanktics/game/forces.js';
import { Game } from '../src/tanktics/game/game.js';
import { nativeEngine } from '../src/tanktics/routines/engines.js';
import { RECONSTRUCTION } from '../src/tanktics/routines/reconstruction.generated.js';

const PEER = fileURLToPath(new URL('../../shared/tools/peer-atari', import.meta.url));
const SEEDS = [1, 2, 3, 4];

interface Turn {
  readonly seed: number;
  readonly keysBefore: string;
  readonly seconds: number;
}

function turnsOf(seed: number, forces: Forces): Turn[] {
  const game = new Game({ seed, engine: nativeEngine });
  const basic = basicPlayer(RECONSTRUCTION, seed, []);
  const turns: Turn[] = [];
  for (const { keys } of autoplay(game, forces)) {
    const before = basic.seconds();
    basic.type(keys);
    if (keys === 'X') turns.push({ seed, keysBefore: game.keys.slice(0, -1), seconds: basic.seconds() - before });
  }
  return turns;
}

function peerSeconds({ seed, keysBefore }: Turn): number {
  const folder = mkdtempSync(join(tmpdir(), 'tanktics-'));
  for (const { name, bytes } of exportedPrograms({ seed }, 'disk')) writeFileSync(join(folder, name), bytes);
  const [before, after] = [keysBefore, `${keysBefore}X`].map((keys) => {
    const dump = join(folder, 'memory.dump');
    execFileSync(process.execPath, [
      PEER,
      join(folder, 'TANKTICS.BAS'),
      `--keys=${keys}`,
      '--seconds=5000',
      `--dump=${dump}`,
    ]);
    return readFileSync(dump).readUIntBE(RTCLOK, 3);
  });
  rmSync(folder, { recursive: true });
  return ((after - before) * CYCLES_PER_FRAME) / CYCLES_PER_SECOND;
}

for (const units of [3, 8]) {
  const turns = EVEN_FORCES.flatMap((forces) =>
    SEEDS.flatMap((seed) => turnsOf(seed, { ...forces, tanks: new Array(units).fill(5) })),
  );
  turns.sort((first, second) => first.seconds - second.seconds);
  for (const [name, turn] of Object.entries({ median: turns[turns.length >> 1], longest: turns[turns.length - 1] })) {
    console.log(
      `${units} units, ${name} of ${turns.length} turns: ${turn.seconds.toFixed(1)} s estimated, ${peerSeconds(turn).toFixed(1)} s on atari800`,
    );
  }
}
