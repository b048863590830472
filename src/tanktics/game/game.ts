/**
 * The BASIC-II port as a resumable machine: `type` keys at it, and it gives back events and waits at the next prompt.
 * A seed and the keys decide everything.
 */

import { BACKSPACE, EOL } from '../../firmware/atascii.js';
import { atariKey } from '../../firmware/keyboard/keyboard.js';
import { COLCRS } from '../../firmware/locations.js';
import { screenRows } from '../../firmware/screen.js';
import type { Hex } from '../../hex/geometry.js';
import { FIELDS } from '../routines/contracts/fields.js';
import type { EngineFactory } from '../routines/engines.js';
import { RECONSTRUCTION } from '../routines/reconstruction.generated.js';
import { createRig, mapOf, type Rig, type RomSet } from '../routines/rom-set.js';
import { packMap, type TerrainMap } from '../routines/terrain.js';
import type { GameEvent } from './events.js';
import { Display, ROWS } from './port/display.js';
import { pressKey } from './port/keys.js';
import { seededTable } from './port/seeding.js';
import type { PortContext } from './port/session.js';
import { startSetUp } from './port/set-up.js';
import { slotOf, UsrCalls } from './port/usr-calls.js';
import { PROGRAM_RULES, type Rules } from './rules.js';
import { checkRoomToDeploy } from './scenarios.js';
import { blankState, type GameState } from './state.js';
import { type PlayerView, viewOf } from './view.js';

export interface GameOptions {
  readonly seed: number;
  readonly engine: EngineFactory;
  readonly rom?: RomSet;
  /** The ROM set's own, unless given. */
  readonly map?: TerrainMap;
  readonly rules?: Rules;
}

/** All that it takes to go on from a prompt, with no address in it. */
export interface Snapshot {
  readonly keys: string;
  readonly state: GameState;
  readonly generator: readonly number[];
  /** Where each of the computer's tanks is heading. */
  readonly goals: readonly Hex[];
  readonly screen: readonly string[];
  readonly cursorColumn: number;
}

const KEY_TEXT = new Map([
  [EOL, '\n'],
  [BACKSPACE, '\b'],
  [0x7f, '\t'],
]);

export class Game {
  readonly seed: number;
  readonly map: TerrainMap;
  readonly rules: Rules;
  readonly rig: Rig;
  /** What happened before the first key; nothing for a game that was resumed. */
  readonly opening: readonly GameEvent[];
  readonly #session: PortContext;
  #keys = '';
  #events: GameEvent[] = [];

  constructor(
    { seed, engine, rom = RECONSTRUCTION, map = mapOf(rom), rules = PROGRAM_RULES }: GameOptions,
    snapshot?: Snapshot,
  ) {
    checkRoomToDeploy(map);
    this.seed = seed;
    this.map = map;
    this.rules = rules;
    this.rig = createRig(rom);
    const { atari, workspace } = this.rig;
    workspace.write(FIELDS.map, packMap(map));
    workspace.write(FIELDS.generator, snapshot?.generator ?? seededTable(seed));
    const emit = (event: GameEvent): void => void this.#events.push(event);
    const usr = new UsrCalls(workspace, engine(this.rig));
    const state = snapshot ? structuredClone(snapshot.state) : blankState();
    this.#session = { state, rules, usr, emit, display: new Display(atari, usr, emit) };
    if (snapshot) this.#restore(snapshot);
    else startSetUp(this.#session);
    this.opening = this.#takeEvents();
  }

  /** Every key taken since the first prompt. */
  get keys(): string {
    return this.#keys;
  }

  get view(): PlayerView {
    return viewOf(this.#session.state, this.map, this.rules);
  }

  get screen(): string[] {
    return screenRows(this.rig.atari.memory);
  }

  /** Letter case does not matter, `\n` is RETURN and `\b` is BACKSPACE. A character that no Atari key types is dropped. */
  type(text: string): GameEvent[] {
    for (const character of text) {
      const key = atariKey(character);
      if (key === undefined) continue;
      this.#keys += KEY_TEXT.get(key) ?? String.fromCharCode(key);
      pressKey(this.#session, key);
    }
    return this.#takeEvents();
  }

  snapshot(): Snapshot {
    const { atari, workspace } = this.rig;
    const { state } = this.#session;
    return {
      keys: this.#keys,
      state: structuredClone(state),
      generator: Array.from(workspace.read(FIELDS.generator)),
      goals: state.objective ? state.computers.map((_, tank) => workspace.getHex('goal', tank)) : [],
      screen: this.screen,
      cursorColumn: atari.peek(COLCRS),
    };
  }

  #restore({ keys, goals, screen, cursorColumn }: Snapshot): void {
    const { state, usr, display } = this.#session;
    this.#keys = keys;
    if (state.objective) {
      usr.clearField(state.computers.length, this.rules);
      usr.setObjective(state.objective);
      for (const [index, unit] of state.players.entries()) usr.store(slotOf('player', index), unit);
      for (const [index, unit] of state.computers.entries()) usr.store(slotOf('computer', index), unit);
      for (const [tank, goal] of goals.entries()) this.rig.workspace.setHex('goal', goal, tank);
    }
    display.clearScreen();
    for (const [row, text] of screen.entries()) display.printAt(0, row, text);
    display.printAt(cursorColumn, ROWS.prompt, '');
  }

  #takeEvents(): GameEvent[] {
    const events = this.#events;
    this.#events = [];
    return events;
  }
}
