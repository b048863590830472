/** The `Runner` for a BASIC program on our own operating system and BASIC. */

import { readProgram } from '../basic/text/index.js';
import type { Program } from '../basic/tokens.js';
import type { Cpu } from '../cpu/cpu.js';
import { Atari } from '../firmware/atari.js';
import { RAM_END } from '../firmware/locations.js';
import { OperatingSystem } from '../firmware/os/index.js';
import { screenRows } from '../firmware/screen.js';
import { within } from '../input/text.js';
import { CYCLES_PER_SECOND } from '../machine/clock.js';
import type { MediaFile, Volume } from '../media/volume.js';
import { chooseProgram } from './choose-program.js';
import { FIRST_PROGRAM_BYTE, IdleLoopWatch } from './idle-loop.js';
import { Basic } from './old-basic.js';
import { programWarnings } from './program-warnings.js';
import type {
  Activity,
  ControlPanel,
  RunFailure,
  Runner,
  RunObserver,
  RunSource,
  RunStatus,
  TypeAhead,
} from './runner.js';
import { formatSuspendedRun } from './suspended-run.js';
import { keysOfText } from './typed-text.js';

/** Longer than programs give a player to answer, so that one which gives up waiting is seen to go on. */
const LONGEST_POLL_CYCLES = 120 * CYCLES_PER_SECOND;

function programIn({ name, bytes }: MediaFile, volume: Volume): Program {
  return volume.kind === 'file' ? readProgram(bytes) : within(name, () => readProgram(bytes));
}

export class BuiltInRunner implements Runner {
  readonly atari: Atari = new Atari();
  readonly memory: Uint8Array = this.atari.memory;
  readonly cpu: Cpu = this.atari.cpu;
  readonly keys: TypeAhead = this.atari.keyboard;
  readonly controls: ControlPanel = this.atari.controls;
  readonly os: OperatingSystem;
  readonly basic: Basic;
  readonly source: RunSource;
  /** The file that was started, and its program. */
  readonly file: MediaFile;
  readonly program: Program;
  readonly #workspace = this.memory.subarray(FIRST_PROGRAM_BYTE, RAM_END);
  #lastTypedAt = 0;
  readonly #idleLoop = new IdleLoopWatch(this.memory, this.#workspace);

  /** `options.disk` is D: for a loose file or a tape. A tape is left just past the program, as CLOAD leaves it. */
  constructor(volume: Volume, programName?: string, options: { disk?: Volume } = {}) {
    const disk = volume.kind === 'disk' ? volume : (options.disk ?? (volume.kind === 'file' ? volume : undefined));
    this.file = chooseProgram(volume, programName);
    this.source = { name: this.file.name, volume, disk };
    this.program = programIn(this.file, volume);
    const rest = volume.files.slice(volume.files.indexOf(this.file) + 1);
    const tape = volume.kind === 'tape' ? { ...volume, files: rest } : undefined;
    this.os = new OperatingSystem(this.atari, { disk, tape });
    this.basic = new Basic(this.os);
    this.basic.start(this.program);
  }

  get screen(): string[] {
    return screenRows(this.atari.memory);
  }

  get warnings(): string[] {
    return [...programWarnings(this.file, this.program)];
  }

  get cycles(): number {
    return this.atari.clock.cycles;
  }

  get seconds(): number {
    return this.atari.clock.seconds;
  }

  get line(): number {
    return this.basic.line;
  }

  get failure(): RunFailure | undefined {
    return this.basic.failure;
  }

  get activity(): Activity {
    const { idleCycles, lastPollAt, lastControlPollAt, clockReads } = this.os;
    const polling = { idleCycles, lastPollAt, lastControlPollAt, clockReads };
    return {
      ...polling,
      machineCodeCycles: this.cpu.cycles,
      isInIdleLoop: this.#idleLoop.hasStoodStill,
      workspace: this.#workspace,
    };
  }

  get changedFiles(): readonly MediaFile[] {
    return this.os.changedFiles;
  }

  get printed(): Uint8Array {
    return this.os.printed;
  }

  observe({ usr, service, output, load }: RunObserver): void {
    if (usr) this.basic.usrWatcher = usr;
    if (service) this.os.onService = service;
    if (output) this.atari.editor.listen(output);
    if (load) this.basic.onLoad = (_, name) => load(name);
  }

  suspend(): string {
    const { name, volume, disk } = this.source;
    const state = { memory: this.memory, os: this.os.snapshot(), basic: this.basic.snapshot() };
    return formatSuspendedRun({ program: name, volume, disk, ...state });
  }

  wait(cycles: number): void {
    this.os.pass(cycles);
  }

  type(text: string): void {
    this.typeBytes(keysOfText(text));
  }

  typeBytes(keys: Iterable<number>): void {
    for (const key of keys) this.atari.keyboard.type(key);
    this.#lastTypedAt = this.atari.clock.cycles;
  }

  advance(budgetCycles: number): RunStatus {
    const status = this.basic.run(budgetCycles);
    if (status !== 'running') return status;
    if (this.#idleLoop.check(this.line, this.cycles)) return 'ended';
    const idleCycles = Math.min(this.os.idleCycles, this.atari.clock.cycles - this.#lastTypedAt);
    return idleCycles >= LONGEST_POLL_CYCLES ? 'waiting' : 'running';
  }

  runToRest(limitSeconds: number): RunStatus {
    const { clock } = this.atari;
    const deadline = clock.cycles + limitSeconds * CYCLES_PER_SECOND;
    let status: RunStatus = 'running';
    while (status === 'running' && clock.cycles < deadline) {
      status = this.advance(Math.ceil(Math.min(CYCLES_PER_SECOND, deadline - clock.cycles)));
    }
    return status;
  }
}
