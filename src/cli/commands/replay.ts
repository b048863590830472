/** `tanktics replay`: plays a save again from its seed and keys, and checks that it comes out the same. */

import { setImmediate as breathe } from 'node:timers/promises';
import type { Command } from 'commander';
import { ProgramError } from '../../input/errors.js';
import { Game } from '../../tanktics/game/game.js';
import { outcomeOf } from '../../tanktics/game/outcome.js';
import { formatSave, parseSave, saveOf } from '../../tanktics/game/save.js';
import type { EngineName } from '../../tanktics/parity/lockstep.js';
import { readText, shellWord } from '../files/index.js';
import { whileKeepingFiles } from '../files/keeping-files.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { engineOption } from '../play/game-options.js';
import { openEngine } from '../play/game-tracing.js';
import { note, print, printJson } from '../process/output.js';
import { type TraceFlags, traceFileOf, withTraceOptions } from '../trace/tracing.js';

interface Flags extends TraceFlags {
  readonly engine: EngineName;
  readonly rom?: string;
}

export function define(command: Command): void {
  command
    .description('play a save again from its seed and keys')
    .argument('<save>', 'a file written by play')
    .addOption(engineOption('lockstep'))
    .addOption(romOption())
    .addOption(jsonOption())
    .action((path, flags) =>
      whileKeepingFiles(traceFileOf(flags) !== undefined, (signal) => replay(path, flags, signal)),
    );
  withTraceOptions(command);
  withExamples(command, 'replay tanktics-7.save.json --engine native');
}

async function replay(path: string, flags: Flags, signal?: AbortSignal): Promise<void> {
  const save = readText(path, parseSave);
  const rom = await loadRom(flags.rom);
  const sameRom = rom.hash === save.romHash;
  if (!sameRom)
    note(`The save was made with another ROM set (${save.romHash.slice(0, 12)}, now ${rom.hash.slice(0, 12)}).`);

  const { engine, closeTrace } = openEngine(flags, rom);
  const game = new Game({ seed: save.seed, map: save.map, rules: save.rules, rom, engine });
  for (const key of save.snapshot.keys) {
    const lines = game
      .type(key)
      .flatMap((event) => (event.type === 'report' || event.type === 'ended' ? [event.text] : []));
    if (!flags.json && lines.length > 0) print(...lines);
    if (signal) await breathe();
    if (signal?.aborted) break;
  }
  closeTrace(game.rig);
  if (signal?.aborted) return;
  // The wording on the screen may change between releases without the game doing so.
  const { screen, cursorColumn } = save.snapshot;
  const replayed = { ...save, snapshot: { ...saveOf(game).snapshot, screen, cursorColumn } };
  const matches = formatSave(parseSave(formatSave(replayed))) === formatSave(save);
  if (flags.json) printJson({ ...outcomeOf(game), matches, sameRom });
  if (!matches) {
    throw new ProgramError(
      `the game has changed since this was saved, or the save was edited: its keys now lead somewhere else. It still resumes: tanktics play --load ${shellWord(path)}`,
    );
  }
  if (!flags.json) print('', `The ${flags.engine} engine reached the saved position, in turn ${game.view.turn}.`);
}
