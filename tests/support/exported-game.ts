import { CaseDice } from '../../src/parity/cases/case-dice.js';
import { startRun } from '../../src/run/start-run.js';
import { carelessKeys, randomForces } from '../../src/tanktics/cross-check/careless-keys.js';
import { exportedPrograms } from '../../src/tanktics/export/export.js';
import { Game } from '../../src/tanktics/game/game.js';
import { nativeEngine } from '../../src/tanktics/routines/engines.js';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';

/** The keys of a whole battle, played carelessly. */
export function keysOfGame(scenario, seed, rom = RECONSTRUCTION) {
  const dice = new CaseDice(seed);
  const game = new Game({ seed, rom, engine: nativeEngine });
  const keysFor = carelessKeys(randomForces(scenario, dice), dice);
  let keys = '';
  while (!game.view.result) {
    for (const key of keysFor(game.view)) {
      if (game.view.result) break;
      game.type(key);
      keys += key;
    }
  }
  return keys;
}

export function startExportedGame(seed, rom = RECONSTRUCTION) {
  const files = exportedPrograms({ rom, seed }, 'disk');
  return startRun({ kind: 'disk', description: 'the exported disk', files }, { program: files[0].name });
}
