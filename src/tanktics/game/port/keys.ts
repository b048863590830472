/** One key in: gathers numbers and lines, and hands each to the part of the game that asked for it. */

import { BACKSPACE, EOL, SPACE } from '../../../firmware/atascii.js';
import { faceByHand, placeByHand } from './deployment.js';
import { giveOrder, pickUnit } from './player-turn.js';
import { END_TURN, questionAt, refuse } from './prompts.js';
import type { PortContext } from './session.js';
import { chooseCount, chooseEnemy, chooseScenario, chooseType, startSetUp } from './set-up.js';

export const LONGEST_ORDER = 24;
const STRAY_X = 'X ONLY ENDS A TURN, AT THE UNIT PROMPT';
const LAST_CAPITALS_CODE = 0x5f;

export function pressKey(session: PortContext, key: number): void {
  const { prompt } = session.state;
  if (prompt.kind === 'again') startSetUp(session);
  else if (prompt.kind === 'order' || prompt.kind === 'place') {
    const line = readLine(session, key);
    if (line === 'X') refuse(session, STRAY_X);
    else if (line !== undefined) (prompt.kind === 'order' ? giveOrder : placeByHand)(session, prompt.unit, line);
  } else {
    const value = readNumber(session, key);
    if (value !== undefined) answer(session, value);
  }
}

function answer(session: PortContext, value: number): void {
  const { prompt } = session.state;
  if (prompt.kind === 'scenario') chooseScenario(session, value);
  else if (prompt.kind === 'count') chooseCount(session, value);
  else if (prompt.kind === 'type') chooseType(session, prompt.unit, value);
  else if (prompt.kind === 'enemy') chooseEnemy(session, value);
  else if (prompt.kind === 'facing') faceByHand(session, prompt.unit, value);
  else pickUnit(session, value);
}

/** BASIC-II 10000: read one key as a number, a digit or a letter with A as 1. Gives nothing while it still asks. */
function readNumber(session: PortContext, key: number): number | undefined {
  // People press RETURN after a number out of habit.
  if (key === EOL || key === SPACE) return undefined;
  const { most = 0 } = questionAt(session.state);
  const character = String.fromCharCode(key);
  if (character === 'X' && most === END_TURN) return END_TURN;
  const value = /[A-Z]/.test(character) ? key - 64 : /\d/.test(character) ? Number(character) : 0;
  if (value >= 1 && value <= most) return value;
  refuse(session, character === 'X' ? STRAY_X : `TYPE 1 TO ${most}, OR A LETTER WITH A AS 1`);
  return undefined;
}

/** BASIC-II 10500: read a line, key by key. Gives nothing until RETURN. */
function readLine({ state, display }: PortContext, key: number): string | undefined {
  if (key === EOL) return state.typed;
  if (key === BACKSPACE && state.typed !== '') {
    state.typed = state.typed.slice(0, -1);
    display.echo(key);
  } else if (key > SPACE && key <= LAST_CAPITALS_CODE && state.typed.length < LONGEST_ORDER) {
    state.typed += String.fromCharCode(key);
    display.echo(key);
  }
  return undefined;
}
