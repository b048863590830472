/** `tanktics demo`: a short battle in lockstep, with no questions asked. */

import type { Command } from 'commander';
import { grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { autoplay } from '../../tanktics/game/auto/autoplay.js';
import type { Forces } from '../../tanktics/game/forces.js';
import { Game } from '../../tanktics/game/game.js';
import { outcomeOf } from '../../tanktics/game/outcome.js';
import { scenarioOf } from '../../tanktics/game/scenarios.js';
import { CallProfile } from '../../tanktics/parity/call-profile.js';
import { lockstepEngine } from '../../tanktics/parity/lockstep.js';
import { ParityError } from '../../tanktics/parity/mismatch-report.js';
import { linkAddress } from '../../tanktics/routines/contracts/contract.js';
import { jsonOption, loadRom, romOption, seedOption, withExamples } from '../options.js';
import { boardLines } from '../play/views/board-text.js';
import { LAUNCHER, print, printJson } from '../process/output.js';
import { colours } from '../terminal/colours.js';
import { mismatchError } from '../verify/mismatches.js';

/** The defenders dig in and the attackers drive, so every routine is needed. */
const FORCES: Forces = { scenario: 2, tanks: [3, 5, 8], enemy: 1 };

const NEXT_STEPS: readonly string[][] = [
  ['play', 'take command yourself'],
  ['call path from=A1 to=C5', 'call one routine'],
  ['verify', 'check all sixteen'],
  ['export --out atari', 'write the game to a disk'],
  ['run atari/tanktics.atr', 'run that as an original'],
  ['run atari/tanktics.atr --record calls', 'keep its USR calls'],
  ['import atari/tanktics.atr --out rom', 'recover its routines'],
  ['--help', 'everything else'],
];

export function define(command: Command): void {
  command
    .description('watch a short battle, with every 6502 call compared with TypeScript')
    .addOption(seedOption('another battle').default(3))
    .addOption(romOption())
    .addOption(jsonOption())
    .action(demo);
  withExamples(command, 'demo --seed 12');
}

/** Gives the story of the battle in brief, and the mismatch that cut it short if one did. */
function fight(open: () => Game): { game?: Game; story: string[]; failure?: ParityError } {
  const story: string[] = [];
  try {
    const game = open();
    for (const { events } of autoplay(game, FORCES)) {
      for (const event of events) {
        const isNews = event.type === 'ended' || (event.type === 'report' && event.text.includes(' LOST AT '));
        if (isNews)
          story.push(
            `  turn ${String(game.view.turn - Number(events.some(({ type }) => type === 'turn'))).padEnd(3)}${event.text}`,
          );
      }
    }
    return { game, story };
  } catch (error) {
    if (error instanceof ParityError) return { story, failure: error };
    throw error;
  }
}

async function demo(flags: { seed: number; rom?: string; json?: boolean }): Promise<void> {
  const rom = await loadRom(flags.rom);
  const profile = new CallProfile();
  const { game, story, failure } = fight(
    () => new Game({ seed: flags.seed, rom, engine: profile.watch(lockstepEngine) }),
  );
  // Lockstep stops at the first mismatch, so there is at most one.
  const routines = profile.counts.map((count) => ({
    address: linkAddress(count.name),
    ...count,
    mismatches: Number(failure?.report.routine === count.name),
  }));
  if (flags.json) printJson({ ...(game && outcomeOf(game)), routines });
  else {
    const rows = routines.map((row) => [
      row.address,
      row.name,
      ...[row.calls, row.nested, row.cycles, row.mismatches].map(grouped),
    ]);
    print(
      colours.bold(
        `TANKTICS, a reconstruction. ${scenarioOf(FORCES.scenario).name}, seed ${flags.seed}, played automatically.`,
      ),
      'Each USR call ran on the emulated 6502 and in TypeScript, and was compared.',
      '',
      ...story,
      '',
      ...(game ? [...boardLines(game.view, colours), ''] : []),
      ...formatTable([['USR', 'routine', 'calls', 'nested', 'own cycles', 'mismatches'], ...rows], 'llrrrr'),
      '',
      colours.bold('Try next'),
      ...formatTable(NEXT_STEPS.map(([words, purpose]) => [`  ${LAUNCHER} ${words}`, purpose])),
    );
  }
  if (failure) throw mismatchError(failure.report, flags);
}
