/** One of the user's BASIC programs on an Atari of its own: `type` keys, `advance` it, and read the `screen`. */

import { Basic, type BasicStatus } from '../basic/interpreter/index.js';
import { readProgram } from '../basic/text/index.js';
import type { Program } from '../basic/tokens.js';
import { Atari } from '../firmware/atari.js';
import { RAM_END } from '../firmware/locations.js';
import { OperatingSystem } from '../firmware/os/index.js';
import { screenRows } from '../firmware/screen.js';
import { within } from '../input/text.js';
import { CYCLES_PER_SECOND } from '../machine/clock.js';
import type { MediaFile, Volume } from '../media/volume.js';
import { chooseProgram } from './choose-program.js';
import { isIdleLoop } from './idle-loop.js';
import { keysOfText } from './typed-text.js';

export type RunStatus = BasicStatus;

/** Longer than programs give a player to answer, so that one which gives up waiting is seen to go on. */
const LONGEST_POLL_CYCLES = 120 * CYCLES_PER_SECOND;
/** Below this lie the clock and timers, which change whatever a program does. */
const FIRST_PROGRAM_BYTE = 0x0400;

function programIn({ name, bytes }: MediaFile, volume: Volume): Program {
  return volume.kind === 'file' ? readProgram(bytes) : within(name, () => readProgram(bytes));
}

export class ProgramRun {
  readonly atari: Atari = new Atari();
  readonly os: OperatingSystem;
  readonly basic: Basic;
  readonly volume: Volume;
  /** What D: holds. */
  readonly disk: Volume | undefined;
  /** The file that was started, and its program. */
  readonly file: MediaFile;
  readonly program: Program;
  #lastTypedAt = 0;
  #inEmptyLoop: { readonly since: number; readonly memory: Uint8Array } | undefined;
  #isInIdleLoop = false;

  /** `options.disk` is D: for a loose file or a tape. A tape is left just past the program, as CLOAD leaves it. */
  constructor(volume: Volume, programName?: string, options: { disk?: Volume } = {}) {
    this.volume = volume;
    this.disk = volume.kind === 'disk' ? volume : (options.disk ?? (volume.kind === 'file' ? volume : undefined));
    this.file = chooseProgram(volume, programName);
    this.program = programIn(this.file, volume);
    const rest = volume.files.slice(volume.files.indexOf(this.file) + 1);
    const tape = volume.kind === 'tape' ? { ...volume, files: rest } : undefined;
    this.os = new OperatingSystem(this.atari, { disk: this.disk, tape });
    this.basic = new Basic(this.os);
    this.basic.start(this.program);
  }

  get screen(): string[] {
    return screenRows(this.atari.memory);
  }

  /** The RAM that holds the program, its data and its screen. */
  get workspace(): Uint8Array {
    return this.atari.memory.subarray(FIRST_PROGRAM_BYTE, RAM_END);
  }

  /** Whether the program has ended by sitting in a loop such as `100 GOTO 100`. */
  get isInIdleLoop(): boolean {
    return this.#isInIdleLoop;
  }

  /** Types ahead; a new line is RETURN. Refuses the whole text if no key types part of it. */
  type(text: string): void {
    this.typeBytes(keysOfText(text));
  }

  typeBytes(keys: Iterable<number>): void {
    for (const key of keys) this.atari.keyboard.type(key);
    this.#lastTypedAt = this.atari.clock.cycles;
  }

  /** 'waiting' is also a program that has long done nothing but poll for input. It goes on if advanced again. */
  advance(budgetCycles: number): RunStatus {
    const status = this.basic.run(budgetCycles);
    if (status !== 'running') return status;
    this.#isInIdleLoop = this.#hasStoodStill();
    if (this.#isInIdleLoop) return 'ended';
    const idleCycles = Math.min(this.os.idleCycles, this.atari.clock.cycles - this.#lastTypedAt);
    return idleCycles >= LONGEST_POLL_CYCLES ? 'waiting' : 'running';
  }

  /** Gives 'running' if the program is still busy after `limitSeconds` more of Atari time. */
  runToRest(limitSeconds: number): RunStatus {
    const { clock } = this.atari;
    const deadline = clock.cycles + limitSeconds * CYCLES_PER_SECOND;
    let status: RunStatus = 'running';
    while (status === 'running' && clock.cycles < deadline) {
      status = this.advance(Math.ceil(Math.min(CYCLES_PER_SECOND, deadline - clock.cycles)));
    }
    return status;
  }

  /** Memory is watched for a second as well, since a vertical-blank routine may be at work behind the loop. */
  #hasStoodStill(): boolean {
    const { memory, clock } = this.atari;
    const before = this.#inEmptyLoop;
    this.#inEmptyLoop = undefined;
    if (!isIdleLoop(memory, this.basic.line)) return false;
    const now = this.workspace;
    const isSame = before?.memory.every((byte, index) => byte === now[index]);
    this.#inEmptyLoop = before && isSame ? before : { since: clock.cycles, memory: now.slice() };
    return clock.cycles - this.#inEmptyLoop.since >= CYCLES_PER_SECOND;
  }
}
