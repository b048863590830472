/** Every USR call of a game, found by playing its keys again in lockstep. The live game is only ever read. */

import { ProgramError } from '../../../input/errors.js';
import { grouped } from '../../../input/numbers.js';
import { Game } from '../../../tanktics/game/game.js';
import { germanType } from '../../../tanktics/game/rules.js';
import { lockstepEngine } from '../../../tanktics/parity/lockstep.js';
import { ParityError } from '../../../tanktics/parity/mismatch-report.js';
import type { Engine } from '../../../tanktics/routines/engines.js';
import type { Rig } from '../../../tanktics/routines/rom-set.js';
import { contractFields } from '../../../tanktics/routines/traced-engine.js';
import { registersOf } from '../../../trace/events.js';
import type { CallRecord, RecordedForces } from '../call/record.js';
import { type Entrance, Replay, STACKED_BYTES } from '../call/replay.js';
import { type CallLog, type CallRow, MOST_ROWS, rowFields } from './call-log.js';
import { MemoryHistory } from './memory-history.js';

const ELSEWHERE =
  'Playing the keys again does not lead to the game on the board, which was probably saved by another release. ' +
  'These are the calls that this release makes for those keys.';

/** A save's keys may come in any order. */
function canonical(game: Game): string {
  return JSON.stringify(game.snapshot(), (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => one.localeCompare(other)))
      : value,
  );
}

export class GameLog implements CallLog {
  readonly title: string;
  readonly rows: CallRow[] = [];
  notice: string | undefined;
  readonly #live: Game;
  readonly #replay: Game | undefined;
  readonly #history = new MemoryHistory();
  readonly #starts: { entrance: Entrance; forces: RecordedForces | undefined }[] = [];
  readonly #callReplay = new Replay();
  #typed = 0;
  #hasStopped = false;
  /** Both in keys typed. One `Game` goes on to another battle, and the player is asked again for that. */
  #lastEndedAt = 0;
  #revealedAt = -1;

  constructor(live: Game) {
    const { seed, map, rules } = live;
    this.title = `This game, seed ${seed}`;
    this.#live = live;
    this.#replay = new Game({ seed, map, rules, engine: (rig) => this.#engine(rig) });
  }

  get progress(): number {
    return this.#hasStopped || this.#typed >= this.#live.keys.length ? 1 : this.#typed / this.#live.keys.length;
  }

  /** Whether showing the calls would give away tanks that the player has not agreed to see. */
  get isSecret(): boolean {
    const { result, objective } = this.#live.view;
    return result === undefined && objective !== undefined && this.#revealedAt < this.#lastEndedAt;
  }

  reveal(): void {
    this.#revealedAt = this.#live.keys.length;
  }

  work(): boolean {
    const { keys } = this.#live;
    if (!this.#replay || this.progress === 1) return false;
    try {
      const events = this.#replay.type(keys[this.#typed++]);
      if (events.some(({ type }) => type === 'ended')) this.#lastEndedAt = this.#typed;
    } catch (error) {
      if (!(error instanceof ProgramError)) throw error;
      return this.#stop(`The replay stopped: ${error.message}`);
    }
    if (this.#typed === keys.length) {
      this.notice = canonical(this.#replay) === canonical(this.#live) ? undefined : ELSEWHERE;
    } else if (this.rows.length >= MOST_ROWS || this.#history.isFull) {
      return this.#stop(`Only the first ${grouped(this.rows.length)} calls are listed.`);
    }
    return true;
  }

  open({ number }: CallRow): CallRecord {
    const { entrance, forces } = this.#starts[number - 1];
    return { ...this.#callReplay.record(this.#history.at(number - 1), entrance), forces };
  }

  #stop(notice: string): boolean {
    this.notice = notice;
    this.#hasStopped = true;
    return false;
  }

  #engine(rig: Rig): Engine {
    const { cpu, memory } = rig.atari;
    const lockstep = lockstepEngine(rig);
    const readFields = contractFields(rig.workspace);
    return {
      call: (routine, line) => {
        // The first calls are made while the game is still being constructed.
        const view = this.#replay?.view;
        const forces = view && {
          rules: view.rules,
          enemyType: view.enemyType,
          players: view.players.map(({ type, facing }) => ({ type: germanType(type), facing })),
        };
        const registers = { ...registersOf(cpu), s: cpu.s - STACKED_BYTES.basic };
        this.#starts.push({ entrance: { routine, entry: 'basic', registers }, forces });
        this.#history.add(memory);
        const inputs = rowFields(readFields(routine, 'inputs'));
        const number = this.rows.length + 1;
        const row: CallRow = { number, name: routine, turn: view?.turn ?? 0, line, inputs, outputs: '', cycles: 0 };
        this.rows.push(row);
        const before = cpu.cycles;
        try {
          lockstep.call(routine, line);
          row.verdict = 'match';
          row.outputs = rowFields(readFields(routine, 'outputs'));
        } catch (error) {
          if (error instanceof ParityError) row.verdict = 'mismatch';
          throw error;
        } finally {
          row.cycles = cpu.cycles - before;
        }
      },
    };
  }
}
