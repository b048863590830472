/** A program on an Atari of its own, as the front ends see it: `type` keys, `advance` it, and read the `screen`. */

import type { UsrStart, UsrWatcher } from '../basic/interpreter/index.js';
import type { Cpu } from '../cpu/cpu.js';
import type { EditorListener } from '../firmware/editor/text-pane.js';
import type { Control } from '../machine/controls.js';
import type { Machine } from '../machine/machine.js';
import type { MediaFile, Volume } from '../media/volume.js';
import type { InputScript } from './input-script.js';
import type { LiveInput } from './live-input.js';

/** 'waiting' is for input: a key that is asked for, or a long stretch of nothing but polling. */
export type RunStatus = 'running' | 'waiting' | 'ended' | 'failed';

/** An error that the program did not trap. */
export interface RunFailure {
  /** The Atari's error number, if it has one. */
  readonly code?: number;
  /** The BASIC line, if BASIC was running. */
  readonly line?: number;
  readonly message: string;
}

/** What the run was started from. */
export interface RunSource {
  /** The program's name on its medium. */
  readonly name: string;
  readonly volume: Volume;
  /** What D: holds. */
  readonly disk: Volume | undefined;
}

/** Keys that are typed ahead. Each reaches the program when it is ready for one. */
export interface TypeAhead {
  readonly pending: number;
  readonly keysTaken: number;
  /** Controls among the keys that the program passed over, or has yet to read. */
  readonly unreadControls: readonly Control[];
  /** Called when the program looks for a key and there is none. One that `canWait` stops until there is. */
  supply: ((canWait: boolean) => void) | undefined;
}

/** The console keys and the joystick. */
export interface ControlPanel {
  tap(control: Control): void;
  hold(control: Control): void;
  release(control: Control): void;
  releaseAll(): void;
}

/** What tells a program that is at work from one that waits. Times are on the run's count of `cycles`. */
export interface Activity {
  /** How long it has done nothing but look for input. */
  readonly idleCycles: number;
  /** When it last looked in vain for any input, and for a console key or the joystick. */
  readonly lastPollAt: number;
  readonly lastControlPollAt: number;
  readonly clockReads: number;
  readonly machineCodeCycles: number;
  /** Whether it has ended by sitting in a loop such as `100 GOTO 100`. */
  readonly isInIdleLoop: boolean;
  /** Whether K: waits for a key, and no interrupt of the program's can do anything meanwhile. */
  readonly isBlocked?: boolean;
  /** The RAM that holds the program, its data and its screen. */
  readonly workspace: Uint8Array;
}

/** Each hook that is given takes the place of an earlier one of its name. */
export interface RunObserver {
  readonly usr?: UsrWatcher;
  /** @internal Asked as BASIC is about to jump to a USR routine. Gives true if it has moved the 6502 on itself. */
  readonly usrStandIn?: (call: UsrStart) => boolean;
  /** Told as the operating system starts on an interrupt. */
  readonly interrupt?: (kind: 'irq' | 'nmi') => void;
  /** Told of all that is written to E:. */
  readonly output?: EditorListener;
  /** Told of each BASIC program that another one loads. */
  readonly load?: (name: string) => void;
}

export interface Runner {
  readonly source: RunSource;
  /** What a user should hear about the program before it runs. */
  readonly warnings: readonly string[];
  /** What a user should hear once it has run, such as that it needs another model. */
  readonly remarks: readonly string[];
  /** @internal The chips, which are no part of the library's promise. */
  readonly machine: Machine;
  /** FRAME_WIDTH by FRAME_HEIGHT Atari colour bytes, a whole picture between frames. */
  readonly frame: Uint8Array;
  /** `frame` is kept up only on request, as drawing takes time. It makes no difference to the program. */
  setDrawing(isDrawing: boolean): void;
  /** The names of the operating system, and of the BASIC if one is in. */
  readonly romNames: readonly string[];

  /** Atari time since power-on. */
  readonly cycles: number;
  readonly seconds: number;
  /** Runs for about this long, or until the program rests. One that is 'waiting' goes on if advanced again. */
  advance(cycles: number): RunStatus;
  /** Gives 'running' if the program is still busy after this much more of Atari time. */
  runToRest(seconds: number): RunStatus;
  /** Lets time pass while the program is 'waiting'. */
  wait(cycles: number): void;

  /** Types ahead; a new line is RETURN. Refuses the whole text if no key types part of it. */
  type(text: string): void;
  /** The same, in ATASCII. */
  typeBytes(keys: Iterable<number>): void;
  readonly keys: TypeAhead;
  readonly controls: ControlPanel;
  /** @internal Keys that go down and up, four joysticks, BREAK and RESET. */
  readonly live: LiveInput;
  /** Frames count from power-on, in a resumed run too. */
  setInputScript(script: InputScript): void;

  /** The 24 rows, as plain ASCII. */
  readonly screen: string[];
  /** The 64 KiB as the 6502 sees them. */
  readonly memory: Uint8Array;
  readonly cpu: Cpu;
  /** The BASIC line that is running. */
  readonly line: number | undefined;
  readonly failure: RunFailure | undefined;
  readonly activity: Activity;
  /** Written to D: or C:, or renamed. */
  readonly changedFiles: readonly MediaFile[];
  /** An ATR image of each disk whose sectors were written to. */
  readonly changedDisks: readonly MediaFile[];
  /** Sent to P:, in ATASCII. */
  readonly printed: Uint8Array;

  observe(observer: RunObserver): void;
  /** @internal TypeScript is about to read this address for the program, which may be looking for input there. */
  noteLook(address: number): void;
  /** The whole run as the text of a file, which `resumeRun` opens. */
  suspend(): string;
}

export function describeRunFailure({ message, line }: RunFailure): string {
  return line === undefined ? message : `${message} (BASIC line ${line})`;
}
