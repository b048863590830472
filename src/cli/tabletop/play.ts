/** `tabletop play`, on a full screen or through a pipe, and `tabletop replay`. */

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { InputError } from '../../input/errors.js';
import { meaningfulLines, within } from '../../input/text.js';
import { gameNamed, sidesNamed } from '../../tabletop/games.js';
import { Match } from '../../tabletop/kit/match.js';
import { playOut } from '../../tabletop/kit/players.js';
import type { SideIndex } from '../../tabletop/kit/rule-set.js';
import { matchHeadline, Seat } from '../../tabletop/kit/seat.js';
import { formatMatch, parseMatch, type SavedMatch } from '../../tabletop/save.js';
import { chanceSeed } from '../../tanktics/game/port/seeding.js';
import { reserveOutputs, shellWord } from '../files/index.js';
import { checkHoldsOnly, existingText, setAside, writeSomewhere } from '../files/kept-work.js';
import { LAUNCHER, note, print, printJson } from '../process/output.js';
import { whileHeedingSignals } from '../process/signals.js';
import { colours } from '../terminal/colours.js';
import { Terminal } from '../terminal/terminal.js';
import { loadMatch, readMatchSetting, type SettingFlags } from './setting.js';
import { TableScreen } from './table-screen.js';
import { logLines, orderHelp, positionLines } from './text.js';

interface Flags extends SettingFlags {
  readonly side?: string;
  readonly seed?: number;
  readonly auto?: boolean;
  readonly save?: string;
  readonly load?: string;
  readonly json?: boolean;
}

function openMatch(game: string | undefined, flags: Flags): SavedMatch {
  if (flags.load !== undefined) {
    const saved = loadMatch(flags.load);
    if (game !== undefined && gameNamed(game) !== saved.match.rules)
      throw new InputError(`that is a game of ${saved.match.rules.title}, not of ${gameNamed(game).title}`);
    return saved;
  }
  if (game === undefined) throw new InputError('say which game: ogre, tank or invasion');
  const rules = gameNamed(game);
  return { match: new Match(rules, readMatchSetting(rules, flags, flags.seed ?? chanceSeed())), people: [0] };
}

/** Whatever is at `path` is set aside, unless this match has been through that very position. */
function makeRoomFor({ rules, setting, orders }: Match, path: string): void {
  const text = existingText(path);
  if (text === '') return;
  const old = parseMatch(text).match;
  const isSameSetting =
    old.rules === rules && (['seed', 'scenario', 'map'] as const).every((key) => old.setting[key] === setting[key]);
  if (!isSameSetting || old.orders.some((order, index) => order !== orders[index])) setAside(path, 'game');
}

function printResult(match: Match, side: SideIndex, isJson: boolean | undefined): void {
  const { rules, title, setting, state } = match;
  const winner = state.ending?.winner === undefined ? 'draw' : rules.sides[state.ending.winner].toLowerCase();
  const ending = state.ending ? { winner, result: state.ending.text } : { winner: null, result: null };
  if (isJson) printJson({ game: rules.name, scenario: title, seed: setting.seed, ...ending, turns: state.turn });
  else print(...logLines(match.logFor(side)), ...positionLines(match, side));
}

async function playOnScreen(seat: Seat, afterOrder: () => void, leaving: AbortController): Promise<void> {
  const screen = new TableScreen(seat, afterOrder);
  const failures: unknown[] = [];
  const terminal = new Terminal(process, screen, colours, {
    press: (key) => screen.press(key),
    leave: () => leaving.abort(),
    fail: (error) => {
      failures.push(error);
      leaving.abort();
    },
  });
  // A terminal that has hung up reports its error late, and that must not stop the save.
  process.stdin.on('error', () => leaving.abort());
  terminal.open();
  await once(leaving.signal, 'abort').finally(terminal.close);
  if (failures.length > 0) throw failures[0];
  if (seat.match.state.ending) print(matchHeadline(seat.match), seat.match.state.ending.text);
}

/** A line to an order. One that is refused ends a script, since the rest would be meant for another position. */
async function playByLines(
  seat: Seat,
  afterOrder: () => void,
  { signal }: AbortController,
  say: typeof print,
): Promise<void> {
  const { match } = seat;
  const show = (): void => say(...positionLines(match, seat.side));
  say(...logLines(seat.news));
  show();
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity, signal })) {
    const [order, headline] = [meaningfulLines(line).at(0)?.text, matchHeadline(match)];
    number++;
    if (order === undefined) continue;
    if (/^(help|\?)$/i.test(order)) say(...orderHelp(match.rules));
    else if (/^show$/i.test(order)) show();
    else {
      try {
        within(`line ${number}`, () => seat.give(order));
      } catch (error) {
        if (!process.stdin.isTTY || !(error instanceof InputError)) throw error;
        note(error.message);
        continue;
      }
      afterOrder();
      say(...logLines(seat.news));
      if (matchHeadline(match) !== headline) show();
    }
    if (match.state.ending) break;
  }
}

export async function playTabletop(game: string | undefined, flags: Flags): Promise<void> {
  let path = flags.save;
  if (path !== undefined) checkHoldsOnly('tabletop save', '--save', path, parseMatch);
  reserveOutputs({ '--save': path });
  const { match, people: savedPeople } = openMatch(game, flags);
  const people = flags.side === undefined ? savedPeople : sidesNamed(match.rules, flags.side);
  if (path !== undefined) makeRoomFor(match, path);
  const save = (): string =>
    writeSomewhere(formatMatch({ match, people }), path, `${match.rules.name}-${match.setting.seed}.save.json`);
  let hasPlayed = false;
  const afterOrder = (): void => {
    hasPlayed = true;
    if (path !== undefined) path = save();
  };
  const leave = (): void => {
    if (path === undefined && (!hasPlayed || match.state.ending)) return;
    const command = match.state.ending ? 'To see it again: tabletop replay' : 'To resume: tabletop play --load';
    note(`Saved. ${command.replace('tabletop', `${LAUNCHER} tabletop`)} ${shellWord(save())}`);
  };
  // A closed pipe ends the process without coming back here.
  process.once('exit', leave);
  try {
    if (flags.auto) playOut(match, ['computer', 'computer']);
    else {
      const seat = new Seat(match, people);
      const isFullScreen = process.stdin.isTTY && process.stdout.isTTY && !flags.json && process.env.TERM !== 'dumb';
      await whileHeedingSignals((leaving) =>
        isFullScreen
          ? playOnScreen(seat, afterOrder, leaving)
          : playByLines(seat, afterOrder, leaving, flags.json ? () => {} : print),
      );
    }
  } finally {
    process.off('exit', leave);
    leave();
  }
  if (flags.auto || flags.json) printResult(match, people[0], flags.json);
}

export function replayTabletop(path: string, flags: { turn?: number; side?: string; json?: boolean }): void {
  const { match, people } = loadMatch(path);
  const [side] = flags.side === undefined ? people : sidesNamed(match.rules, flags.side);
  printResult(flags.turn === undefined ? match : match.atTurn(flags.turn), side, flags.json);
}
