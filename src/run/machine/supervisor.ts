/** The person at the machine: holds the keys that boot it, starts the program, types for it, and sees it come to rest. */

import { BasicCartridge, type CartridgeState } from '../../basic/cartridge/basic-cartridge.js';
import type { BuiltInDevices } from '../../basic/cartridge/calls.js';
import { EOL } from '../../firmware/atascii.js';
import type { EditorListener } from '../../firmware/editor/text-pane.js';
import { keyCodeOf } from '../../firmware/keyboard/key-codes.js';
import { CH } from '../../firmware/locations.js';
import type { Machine } from '../../machine/machine.js';
import type { RunStatus } from '../runner.js';
import { BasicSession, type BasicSessionState } from './basic-session.js';
import type { BootPlan } from './boot-plan.js';
import { Hands } from './hands.js';
import { EDITRV, type OsHooks } from './hooks.js';
import { isLeftToSystem } from './interrupt-users.js';
import { type ConsoleState, OsConsole } from './os-console.js';
import { type PollState, PollWatch } from './poll-watch.js';
import { Typist, type TypistState } from './typist.js';

interface OwnState {
  /** The console keys that are held from power-on. */
  bootKeys: number;
  /** Whether the beep that asks for the tape to be played is still to be answered, and until which frame that takes. */
  awaitsBeep: boolean;
  answerUntil: number;
  /** Whether K: has waited in this frame, and had nothing but that to do in the last. */
  isAwaitingKey: boolean;
  wasAwaitingKey: boolean;
  hasEnded: boolean;
  /** Whether the built-in BASIC stood still as the last frame began. A frame later, its last screen is showing. */
  wasStill?: boolean;
}

export interface SupervisorState {
  readonly own: OwnState;
  readonly basic: BasicSessionState;
  readonly console: ConsoleState;
  readonly typist: TypistState;
  readonly polls: PollState;
  readonly cartridge?: CartridgeState;
}

const [START, OPTION] = [1, 4];
const ANSWER_FRAMES = 3;
/** Longer than most programs give a player to answer, so that one which gives up waiting is seen to go on. */
const LONGEST_POLL_SECONDS = { booted: 30, startedAtOnce: 120 };

export class Supervisor {
  readonly typist: Typist;
  readonly polls: PollWatch;
  readonly hands: Hands;
  readonly basic: BasicSession;
  /** The built-in BASIC, if that is in the slot. */
  readonly cartridge: BasicCartridge | undefined;
  listener: EditorListener | undefined;
  readonly #machine: Machine;
  readonly #console: OsConsole;
  readonly #longestPoll: number;
  #own: OwnState;

  constructor(machine: Machine, hooks: OsHooks, plan: BootPlan, devices: BuiltInDevices) {
    this.#machine = machine;
    this.typist = new Typist(machine.memory, plan.os.isBuiltIn);
    this.polls = new PollWatch(machine, this.typist);
    const isStarting = (): boolean => plan.basic !== undefined && !['running', 'open'].includes(this.basic.state.stage);
    this.hands = new Hands(machine, this.typist, isStarting);
    this.#longestPoll =
      LONGEST_POLL_SECONDS[plan.program ? 'startedAtOnce' : 'booted'] * machine.television.cyclesPerSecond;
    const followed: BuiltInDevices = {
      put: (routine, channel, byte) => this.#put(devices, routine, channel, byte),
      takeError: () => devices.takeError(),
    };
    if (plan.basic?.isBuiltIn) {
      this.cartridge = new BasicCartridge(machine, plan.basic.bytes, followed, plan.program);
      this.cartridge.onLook = (address) => this.polls.noteRead(address);
    }
    this.basic = new BasicSession(machine, plan, this.cartridge?.interpreter);
    const holdsOption = machine.model.isXl && !plan.basic && !machine.chips.map.cartridge;
    this.#own = {
      bootKeys: (plan.bootsTape ? START : 0) | (holdsOption ? OPTION : 0),
      awaitsBeep: plan.tape !== undefined && (plan.bootsTape === true || plan.commands.length > 0),
      answerUntil: 0,
      isAwaitingKey: false,
      wasAwaitingKey: false,
      hasEnded: false,
    };
    this.#console = new OsConsole(machine, hooks, {
      prompt: (printed) => this.basic.prompt(printed),
      printed: () => this.#notePrinting(),
      awaitKey: () => this.#awaitKey(),
      takeKey: () => this.#takeKey(),
    });
    this.#console.listener = (...output) => this.basic.isStarting || this.listener?.(...output);
    // An XL has chosen whether to have BASIC by the time that it opens the screen.
    hooks.addToHandler(EDITRV, 'open', () => {
      this.#own.bootKeys &= ~OPTION;
      return 'run';
    });
  }

  get status(): RunStatus {
    const { hasEnded, wasAwaitingKey } = this.#own;
    if (hasEnded) return this.basic.failure ? 'failed' : 'ended';
    if (wasAwaitingKey && !this.typist.hasKeys) return 'waiting';
    if (this.hands.isAttended) return 'running';
    return this.polls.idleCycles >= this.#longestPoll ? 'waiting' : 'running';
  }

  get isBlocked(): boolean {
    return this.#own.wasAwaitingKey && !this.typist.hasKeys && isLeftToSystem(this.#machine);
  }

  beginFrame(frame: number): void {
    const own = this.#own;
    const { typist, polls } = this;
    own.wasAwaitingKey = own.isAwaitingKey;
    own.isAwaitingKey = false;
    this.basic.check();
    if (this.cartridge) this.#watchCartridge(this.cartridge);
    typist.beginFrame(frame);
    polls.beginFrame(frame, own.wasAwaitingKey);
    const key = frame < own.answerUntil ? keyCodeOf(EOL) : typist.heldKey;
    if (this.hands.apply(frame, key, typist.heldControl, own.bootKeys)) polls.noteActivity();
  }

  get #frame(): number {
    return Math.floor(this.#machine.cycles / this.#machine.cyclesPerFrame);
  }

  save(): SupervisorState {
    const { basic, typist, polls } = this;
    const parts = { basic: basic.state, console: this.#console.state, typist: typist.state, polls: polls.state };
    return structuredClone({ own: this.#own, ...parts, cartridge: this.cartridge?.save() });
  }

  restore(state: SupervisorState): void {
    const { own, basic, console, typist, polls, cartridge } = structuredClone(state);
    if (cartridge) this.cartridge?.restore(cartridge);
    this.#own = own;
    this.basic.state = basic;
    this.#console.state = console;
    this.typist.state = typist;
    this.polls.state = polls;
  }

  #watchCartridge(cartridge: BasicCartridge): void {
    const own = this.#own;
    cartridge.offersPrompt ||= this.hands.isAttended;
    const isStill = cartridge.isStandingStill;
    if (own.wasStill) own.hasEnded = isStill;
    own.wasStill = isStill;
  }

  #put(devices: BuiltInDevices, routine: number, channel: number, byte: number): number | undefined {
    const cycles = this.#console.follow(routine, byte, () => devices.put(routine, channel, byte));
    this.polls.noteActivity();
    return cycles;
  }

  #notePrinting(): void {
    this.polls.noteActivity();
    this.basic.notePrinting();
    this.#own.hasEnded = false;
  }

  #awaitKey(): void {
    const own = this.#own;
    if (own.isAwaitingKey || this.#frame < own.answerUntil) return;
    if (own.awaitsBeep && (own.bootKeys & START || this.basic.hasGivenCommand)) {
      own.awaitsBeep = false;
      own.bootKeys = 0;
      own.answerUntil = this.#frame + ANSWER_FRAMES;
      return;
    }
    own.isAwaitingKey = true;
    own.hasEnded = this.basic.isBackAtPrompt;
    if (!own.hasEnded || this.hands.isAttended) this.typist.wantKey('handler');
  }

  #takeKey(): void {
    const { typist } = this;
    if (this.#machine.memory[CH] === typist.unseen) typist.noteSeen();
    typist.state.wantedBy = null;
    this.#own.isAwaitingKey = false;
    this.#own.wasAwaitingKey = false;
    this.#own.hasEnded = false;
    this.polls.noteActivity();
  }
}
