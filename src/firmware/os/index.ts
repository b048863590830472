/** The operating system that BASIC programs and their machine code lean on: CIO and its devices, time, and ROM entries. */

import type { Observer } from '../../cpu/cpu.js';
import { combineObservers } from '../../cpu/observers.js';
import type { MediaFile, Volume } from '../../media/volume.js';
import { type Atari, RETURN_ADDRESS } from '../atari.js';
import { FLOAT_ENTRIES } from '../float/entries.js';
import type { KeyboardSnapshot } from '../keyboard/keyboard.js';
import { RTCLOK, RTCLOK_BYTES } from '../locations.js';
import type { ClockSnapshot } from '../system-clock.js';
import { boot, openEditorChannel } from './boot.js';
import { Cio } from './cio.js';
import { Commands } from './commands.js';
import { Devices, type DevicesState } from './devices/index.js';
import { Handlers } from './handlers.js';
import { ICSTA, IOCB_BYTES, iocbOf } from './iocb.js';
import * as code from './machine-code.js';
import { Polling, type PollingState } from './polling.js';
import { KeyWanted } from './status.js';
import { VerticalBlank } from './vertical-blank.js';

export type { Cio };
export { KeyWanted };

/** The documented entry, and the address behind it in OS B. */
const CIOV = [0xe456, 0xe4c4];

/** All of the machine that is not in its 64 KiB or on the media that it was given. Safe to keep as JSON. */
export interface OsSnapshot {
  readonly processor: code.ProcessorState;
  readonly clock: ClockSnapshot;
  readonly keyboard: KeyboardSnapshot;
  readonly allowsVerticalBlank: boolean;
  readonly frameEnd: number;
  readonly polling: PollingState;
  readonly bytesBeforeWait: number;
  readonly devices: DevicesState;
}

export class OperatingSystem {
  readonly atari: Atari;
  readonly cio: Cio;
  /**
   * Wraps each entry that a USR call makes, and must call `run`, which does the work and the return from it.
   * If the entry has to wait for a key, `run` throws KeyWanted, and the entry is served again later.
   */
  onService?: (name: string, run: () => void) => void;
  /** How often BASIC has PEEKed the clock. */
  clockReads: number = 0;
  readonly #code: code.RomEntries;
  readonly #polling: Polling;
  readonly #devices: Devices;
  readonly commands: Commands;
  readonly #verticalBlank: VerticalBlank;

  /** With only a tape there is no DOS. With no media at all, drive 1 holds an empty disk. */
  constructor(atari: Atari, media: { disk?: Volume; tape?: Volume }) {
    const hasDos = media.disk !== undefined || media.tape === undefined;
    this.atari = atari;
    boot(atari.memory, hasDos);
    this.#code = new code.RomEntries(atari);
    this.#polling = new Polling(atari);
    this.#verticalBlank = new VerticalBlank(atari, this.#code);
    this.#devices = new Devices({ atari, polling: this.#polling }, media);
    const handlers = new Handlers(atari, this.#code, this.#devices.byLetter(hasDos));
    this.commands = new Commands(atari, handlers);
    this.cio = new Cio(atari.memory, this.commands, handlers);
    openEditorChannel(atari.memory);
    this.#serveEntries();
  }

  /** Emulated cycles from the first to the latest of a run of polls that found no input, with no output between. */
  get idleCycles(): number {
    return this.#polling.idleCycles;
  }

  /** When the program last looked for input and found none, on the clock's count of cycles. */
  get lastPollAt(): number {
    return this.#polling.state.lastLook;
  }

  /** Likewise, for the joystick and the console keys alone. */
  get lastControlPollAt(): number {
    return this.#polling.lastLookAtControls;
  }

  /** Written to D: or C:, or renamed. */
  get changedFiles(): readonly MediaFile[] {
    return this.#devices.changedFiles;
  }

  /** Sent to P:. */
  get printed(): Uint8Array {
    return this.#devices.printed;
  }

  /** Goes on with the call begun by `atari.beginUsr` for about `budget` cycles. */
  runMachineCode(budget: number, observer?: Observer): 'returned' | 'running' | 'waiting' {
    const { cpu, clock } = this.atari;
    const watcher = combineObservers(this.#polling, observer);
    const deadline = clock.cycles + budget;
    do {
      this.pass(0);
      const slice = Math.max(1, Math.min(deadline, this.#verticalBlank.dueAt) - clock.cycles);
      const watched = Math.min(slice, this.#polling.cyclesToWatch);
      const service = this.#code.runToEntry(watched || slice, 'the machine code', watched ? watcher : observer);
      if (service && !this.#serve(service)) return 'waiting';
      if (cpu.pc === RETURN_ADDRESS) {
        this.#polling.noteReturn();
        return 'returned';
      }
    } while (clock.cycles < deadline);
    return 'running';
  }

  /** Lets time pass outside the 6502. */
  pass(cycles: number): void {
    const { clock } = this.atari;
    clock.spend(cycles);
    if (clock.cycles >= this.#verticalBlank.dueAt) this.#verticalBlank.catchUp();
  }

  /** PEEK as a program does it: reading CH presses the next typed key. */
  peek(address: number): number {
    if (address >= RTCLOK && address < RTCLOK + RTCLOK_BYTES) this.clockReads++;
    this.#polling.look(address);
    return this.atari.peek(address);
  }

  snapshot(): OsSnapshot {
    const { cpu, clock, keyboard, allowsVerticalBlank } = this.atari;
    return copyOf({
      processor: code.processorState(cpu),
      clock: clock.snapshot(),
      keyboard: keyboard.snapshot(),
      allowsVerticalBlank,
      frameEnd: this.#verticalBlank.dueAt,
      polling: this.#polling.state,
      bytesBeforeWait: this.commands.bytesBeforeWait,
      devices: this.#devices.state,
    });
  }

  /** Needs the media that the snapshot's machine had. */
  restore(snapshot: OsSnapshot): void {
    const { atari } = this;
    const state = copyOf(snapshot);
    Object.assign(atari.cpu, code.processorState(state.processor));
    atari.clock.restore(state.clock);
    atari.keyboard.restore(state.keyboard);
    atari.allowsVerticalBlank = state.allowsVerticalBlank;
    this.#verticalBlank.dueAt = state.frameEnd;
    this.#polling.state = state.polling;
    this.commands.bytesBeforeWait = state.bytesBeforeWait;
    this.#devices.state = state.devices;
  }

  /** Says whether the service finished, or has to wait for a key. */
  #serve({ name, run }: code.Service): boolean {
    try {
      if (this.onService) this.onService(name, run);
      else run();
      return true;
    } catch (error) {
      if (error instanceof KeyWanted) return false;
      throw error;
    }
  }

  #serveEntries(): void {
    const { atari } = this;
    const { cpu } = atari;
    const callCio = (): number => {
      const channel = cpu.x / IOCB_BYTES;
      cpu.a = this.commands.execute(channel, cpu.a);
      return atari.memory[iocbOf(channel) + ICSTA];
    };
    for (const address of CIOV) this.#code.serve(address, 'CIOV', () => code.returnWithStatus(cpu, callCio));
    for (const [address, entry] of FLOAT_ENTRIES) {
      this.#code.serve(address, entry.name, () => {
        entry.run(atari);
        atari.clock.spend(entry.cycles);
        code.returnFromSubroutine(cpu);
      });
    }
  }
}

function copyOf(snapshot: OsSnapshot): OsSnapshot {
  return JSON.parse(JSON.stringify(snapshot));
}
