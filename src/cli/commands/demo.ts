/** `tanktics demo`: the three uses in a few seconds. It runs a program, verifies a port through a battle, and traces a call. */

import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { formatTrace, type TraceEvent } from '../../library/trace.js';
import { openVolume } from '../../media/open.js';
import { startRun } from '../../run/start-run.js';
import { autoplay } from '../../tanktics/game/auto/autoplay.js';
import type { Forces } from '../../tanktics/game/forces.js';
import { Game } from '../../tanktics/game/game.js';
import { outcomeOf } from '../../tanktics/game/outcome.js';
import { scenarioOf } from '../../tanktics/game/scenarios.js';
import { CallProfile } from '../../tanktics/parity/call-profile.js';
import { lockstepEngine } from '../../tanktics/parity/lockstep.js';
import { ParityError } from '../../tanktics/parity/mismatch-report.js';
import { linkAddress } from '../../tanktics/routines/contracts/contract.js';
import type { RomSet } from '../../tanktics/routines/rom-set.js';
import { jsonOption, loadRom, romOption, seedOption, withExamples } from '../options.js';
import { boardLines } from '../play/views/board-text.js';
import { LAUNCHER, print, printJson } from '../process/output.js';
import { colours } from '../terminal/colours.js';
import { traceRoutine } from '../trace/routine-trace.js';
import { mismatchError } from '../verify/mismatches.js';
import { prepareCall } from '../verify/single-call.js';

/** The defenders dig in and the attackers drive, so every routine is needed. */
const FORCES: Forces = { scenario: 2, tanks: [3, 5, 8], enemy: 1 };

const PROGRAM = 'examples/checksum.lst';
const PROGRAM_SECONDS = 10;
const TRACED_INPUT = 'direction=5';
const BOARD_ROWS = 8;

const NEXT_STEPS: readonly string[][] = [
  ['run FILE', 'any disk, tape, cartridge, XEX or listing'],
  ['web', 'the same in a browser, with the games'],
  ['debug FILE', 'stop it, and run it backward'],
  ['run FILE --record calls.jsonl', 'keep the calls of its routines'],
  ['lift --calls calls.jsonl', 'turn those into verified TypeScript'],
  ['play', 'take command of the tanks yourself'],
  ['--help', 'everything else'],
];

export function define(command: Command): void {
  command
    .description('see the three uses in a few seconds: run, verify and trace')
    .addOption(seedOption('another battle').default(3))
    .addOption(romOption())
    .addOption(jsonOption())
    .action(demo);
  withExamples(command, 'demo --seed 12');
}

function screenOfProgram(): string[] {
  const run = startRun(openVolume(readFileSync(new URL(`../../${PROGRAM}`, import.meta.url)), PROGRAM));
  run.runToRest(PROGRAM_SECONDS);
  return run.screen.filter((row) => row.trim() !== '');
}

function traceOfCall(rom: RomSet): string[] {
  const events: TraceEvent[] = [];
  traceRoutine(prepareCall('reverse', [TRACED_INPUT], rom), undefined, (event) => events.push(event));
  return formatTrace(events).trimEnd().split('\n').slice(1);
}

function heading(use: string, words: string, what: string): string[] {
  return [`${colours.bold(use)}  ${LAUNCHER} ${words}`, what, ''];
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
  const [screen, trace] = [screenOfProgram(), failure ? [] : traceOfCall(rom)];
  if (flags.json) printJson({ ...(game && outcomeOf(game)), routines, screen, trace });
  else {
    const rows = routines.map((row) => [
      row.address,
      row.name,
      ...[row.calls, row.nested, row.cycles, row.mismatches].map(grouped),
    ]);
    print(
      ...heading(
        '1. RUN',
        `run ${PROGRAM}`,
        "BASIC and machine code, on an emulated Atari 800 with no ROM of Atari's:",
      ),
      ...screen,
      '',
      ...heading(
        '2. VERIFY',
        'verify',
        `A battle of TANKTICS, a reconstruction (${scenarioOf(FORCES.scenario).name}, seed ${flags.seed}). Each USR call ran
on the 6502 and in TypeScript, and the two were compared:`,
      ),
      ...story,
      '',
      ...(game ? [...boardLines(game.view, colours, { rows: BOARD_ROWS }), ''] : []),
      ...formatTable([['USR', 'routine', 'calls', 'nested', 'own cycles', 'mismatches'], ...rows], 'llrrrr'),
      '',
      ...(failure
        ? []
        : [
            ...heading(
              '3. TRACE',
              `trace reverse ${TRACED_INPUT}`,
              'One of those routines, instruction by instruction:',
            ),
            ...trace,
            '',
          ]),
      colours.bold('Try next'),
      ...formatTable(NEXT_STEPS.map(([words, purpose]) => [`  ${LAUNCHER} ${words}`, purpose])),
    );
  }
  if (failure) throw mismatchError(failure.report, flags);
}
