/**
 * GTIA: colours, players and missiles, collisions, the triggers and the console keys. ANTIC brings it along each scan
 * line in spans, one between each two writes. It draws only when asked to, and finds the same collisions either way.
 */

import { type BeamViews, ColourLogic, SPECIAL_MODE_BITS } from './colour-logic.js';
import {
  CLOCKS_PER_LINE,
  CODES_PER_LINE,
  FIRST_VISIBLE_CLOCK,
  FIRST_VISIBLE_LINE,
  FRAME_HEIGHT,
  FRAME_WIDTH,
  lineOrigin,
  VISIBLE_CLOCKS_END,
} from './picture.js';
import { FIRST_MISSILE, SPRITES, type SpriteState, Sprites } from './sprites.js';

export interface GtiaState {
  readonly sprites: readonly SpriteState[];
  readonly colours: readonly number[];
  readonly collisions: readonly number[];
  readonly prior: number;
  readonly vdelay: number;
  readonly gractl: number;
  readonly consol: number;
  readonly latchedTriggers: number;
  readonly line: number;
  readonly clock: number;
  readonly isHiresLine: boolean;
  readonly isHires: boolean;
}

export interface CodeSource {
  /** Makes sure of the codes from one colour clock up to another. */
  makeCodes(from: number, to: number): void;
}

const [SIZEP0, SIZEM, GRAFP0, GRAFM, COLPM0, PRIOR] = [0x08, 0x0c, 0x0d, 0x11, 0x12, 0x1b];
const [VDELAY, GRACTL, HITCLR, CONSOLE] = [0x1c, 0x1d, 0x1e, 0x1f];
const [FIRST_TRIGGER, TELEVISION] = [0x10, 0x14];

/** GRACTL's bits. */
const TAKES_MISSILES = 1;
const TAKES_PLAYERS = 2;
const LATCHES_TRIGGERS = 4;
const SPEAKER = 8;
/** In the collision registers, the sprites' hits on players come after their hits on the playfield. */
const PLAYER_HITS = 8;
const NO_COLLISIONS = new Uint8Array(2 * SPRITES);
const NOTED = 0x10;
/** GTIA learns whether a line is hi-res as the horizontal blank ends. */
const HIRES_CLOCK = 32;
/** How many colour clocks into its cycle an access acts. */
const COLOUR_DELAY = 1;
const PRIORITY_DELAY = 2;
const GRAPHICS_DELAY = 3;
const SIZE_DELAY = 4;
const POSITION_DELAY = 5;
export const COLLISION_DELAY: number = 2;

export function gtiaWriteDelay(register: number): number {
  if (register < GRAFP0) return register < SIZEP0 ? POSITION_DELAY : SIZE_DELAY;
  if (register < COLPM0) return GRAPHICS_DELAY;
  return register < PRIOR ? COLOUR_DELAY : PRIORITY_DELAY;
}

export function isColourRegister(register: number): boolean {
  return register >= COLPM0 && register < PRIOR;
}

export function isCollisionRegister(register: number): boolean {
  return register < FIRST_TRIGGER;
}

function isOnScreen(line: number): boolean {
  return line >= FIRST_VISIBLE_LINE && line < FIRST_VISIBLE_LINE + FRAME_HEIGHT;
}

export class Gtia {
  /** Drawn over from the top, as the beam goes. */
  readonly frame: Uint8Array = new Uint8Array(FRAME_WIDTH * FRAME_HEIGHT);
  /** What ANTIC sends for each colour clock of the line. */
  readonly codes: Uint8Array = new Uint8Array(CODES_PER_LINE);
  isDrawing = false;
  /** A bit for each that is pressed. */
  consoleKeys = 0;
  #triggers = 0;
  readonly #television: number;
  readonly #views: BeamViews = {
    codes: this.codes,
    codePairs: new Uint16Array(this.codes.buffer),
    pairs: new Uint16Array(this.frame.buffer),
    quads: new Int32Array(this.frame.buffer),
  };
  readonly #sprites = new Sprites();
  readonly #logic = new ColourLogic();
  readonly #collisions = new Uint8Array(2 * SPRITES);
  /** By the sprites that were lit together: the playfields already noted for them, and `NOTED`. */
  readonly #noted = new Uint8Array(1 << SPRITES);
  #vdelay = 0;
  #gractl = 0;
  #consol = 0;
  #latchedTriggers = 0;
  #line = 0;
  #clock = 0;
  #isHiresLine = false;

  constructor(televisionRegister: number) {
    this.#television = televisionRegister;
  }

  /** Whether the playfield makes no difference for now. */
  get isIdle(): boolean {
    return this.isIdleOn(this.#line);
  }

  isIdleOn(line: number): boolean {
    return this.#sprites.active === 0 && !(this.isDrawing && isOnScreen(line));
  }

  get isDrawingLine(): boolean {
    return this.isDrawing && isOnScreen(this.#line);
  }

  /** How far the line has been drawn. */
  get clock(): number {
    return this.#clock;
  }

  get colours(): Uint8Array {
    return this.#logic.colours;
  }

  /** Whether each code means what ANTIC meant by it. */
  get takesCodesPlainly(): boolean {
    const { prior, isHires } = this.#logic;
    return !(prior & SPECIAL_MODE_BITS) && isHires === this.#isHiresLine;
  }

  /** Whether a line that brings no sprite will show only its playfield, in the usual colours. */
  get drawsPlayfieldAlone(): boolean {
    return this.isDrawing && this.#sprites.active === 0 && !(this.#logic.prior & SPECIAL_MODE_BITS);
  }

  get takesDma(): boolean {
    return (this.#gractl & (TAKES_MISSILES | TAKES_PLAYERS)) !== 0;
  }

  get takesPlayers(): boolean {
    return (this.#gractl & TAKES_PLAYERS) !== 0;
  }

  get isSpeakerOut(): boolean {
    return (this.#consol & SPEAKER) !== 0;
  }

  /** A bit for each line that is held low. */
  setTriggers(triggers: number): void {
    this.#triggers = triggers;
    this.#latchedTriggers = this.#gractl & LATCHES_TRIGGERS ? this.#latchedTriggers | triggers : triggers;
  }

  beginLine(line: number, isHires: boolean): void {
    if (line !== this.#line) this.#clock = 0;
    this.#line = line;
    this.#isHiresLine = isHires;
    this.#logic.isHires = isHires && (this.#logic.prior & SPECIAL_MODE_BITS) === 0;
  }

  /** What was on the bus, `cycles` after the one that GTIA took for the missiles'. VDELAY skips the even lines. */
  takeDma(cycles: number, value: number, clock: number): void {
    const delayed = this.#line & 1 ? 0 : this.#vdelay;
    if (value === 0 && this.#sprites.active === 0) return;
    if (cycles === 0 && this.#gractl & TAKES_MISSILES) this.#setMissiles(value, delayed);
    const player = cycles - 2;
    if (player < 0 || player >= FIRST_MISSILE || !this.takesPlayers || delayed & (0x10 << player)) return;
    // A player that starts this far left still has the last line's graphics.
    if (this.#sprites.positions[player] < clock + GRAPHICS_DELAY) this.drawTo(clock + GRAPHICS_DELAY, 0, 0);
    this.#sprites.setGraphics(player, value);
  }

  /** Only while `isIdle`. */
  skipTo(clock: number): void {
    this.#clock = Math.max(this.#clock, Math.min(clock, CLOCKS_PER_LINE));
  }

  /** Outside the clocks from `shownFrom` up to `shownTo` the beam is blanked, and sprites only shift. */
  drawTo(clock: number, shownFrom: number, shownTo: number): void {
    if (clock <= this.#clock) return;
    const from = Math.max(this.#clock, shownFrom);
    const to = Math.min(clock, shownTo);
    const ran = this.#sprites.run(this.#clock, clock);
    this.#clock = clock;
    if (this.isDrawingLine) this.#logic.drawPlayfield(this.#views, from, to, lineOrigin(this.#line) >> 1);
    if (ran !== 0) this.#showSprites(ran, from, to);
  }

  /** The same while it `takesCodesPlainly`, once someone else has drawn the playfield. */
  drawSpritesTo(clock: number, source: CodeSource): void {
    const sprites = this.#sprites;
    const from = this.#clock;
    if (clock <= from) return;
    this.#clock = clock;
    if (sprites.active === 0) return;
    const ran = sprites.run(from, clock);
    for (let sprite = 0; ran >> sprite !== 0; sprite++) {
      if (ran & (1 << sprite)) source.makeCodes(sprites.starts[sprite], sprites.ends[sprite]);
    }
    this.#showSprites(ran, FIRST_VISIBLE_CLOCK, Math.min(clock, VISIBLE_CLOCKS_END));
  }

  read(register: number): number {
    if (isCollisionRegister(register)) return this.#collisions[register];
    if (register < TELEVISION) return (~this.#latchedTriggers >> (register - FIRST_TRIGGER)) & 1;
    if (register === CONSOLE) return ~(this.#consol | this.consoleKeys) & 0x0f;
    return register === TELEVISION ? this.#television : 0x0f;
  }

  /** The line must have been drawn up to the write. */
  write(register: number, value: number): void {
    const sprites = this.#sprites;
    if (register < SIZEP0) sprites.positions[register] = value;
    else if (register < SIZEM) sprites.sizes[register - SIZEP0] = value & 3;
    else if (register === SIZEM) {
      for (let missile = 0; missile < 4; missile++)
        sprites.sizes[FIRST_MISSILE + missile] = (value >> (2 * missile)) & 3;
    } else if (register < GRAFM) sprites.setGraphics(register - GRAFP0, value);
    else if (register === GRAFM) this.#setMissiles(value, 0);
    else if (register < PRIOR) this.#logic.setColour(register - COLPM0, value);
    else if (register === PRIOR) this.#setPrior(value);
    else if (register === VDELAY) this.#vdelay = value;
    else if (register === HITCLR) this.#setCollisions(NO_COLLISIONS);
    else if (register === CONSOLE) this.#consol = value & 0x0f;
    else if (register === GRACTL) {
      this.#gractl = value & 7;
      this.setTriggers(this.#triggers);
    }
  }

  save(): GtiaState {
    const { colours, prior, isHires } = this.#logic;
    return {
      ...{ sprites: this.#sprites.save(), colours: [...colours], collisions: [...this.#collisions] },
      ...{ prior, vdelay: this.#vdelay, gractl: this.#gractl, consol: this.#consol },
      ...{ latchedTriggers: this.#latchedTriggers, line: this.#line, clock: this.#clock },
      ...{ isHiresLine: this.#isHiresLine, isHires },
    };
  }

  restore(state: GtiaState): void {
    this.#sprites.restore(state.sprites);
    this.#logic.colours.set(state.colours);
    this.#logic.prior = state.prior;
    this.#logic.isHires = state.isHires;
    this.#setCollisions(state.collisions);
    this.#vdelay = state.vdelay;
    this.#gractl = state.gractl;
    this.#consol = state.consol;
    this.#latchedTriggers = state.latchedTriggers;
    this.#line = state.line;
    this.#clock = state.clock;
    this.#isHiresLine = state.isHiresLine;
  }

  #showSprites(ran: number, from: number, to: number): void {
    const { codes, pairs } = this.#views;
    const { lit, starts, ends } = this.#sprites;
    const isDrawing = this.isDrawingLine;
    const origin = lineOrigin(this.#line) >> 1;
    const logic = this.#logic;
    const noted = this.#noted;
    const { playfieldsOfCode } = logic;
    for (let sprite = 0; ran >> sprite !== 0; sprite++) {
      if (!(ran & (1 << sprite))) continue;
      for (let at = starts[sprite], end = ends[sprite]; at < end; at++) {
        const present = lit[at];
        lit[at] = 0;
        if (present === 0 || at < from || at >= to) continue;
        const playfields = playfieldsOfCode ? playfieldsOfCode[codes[at]] : logic.playfieldsAt(codes, at);
        if ((playfields | NOTED) & ~noted[present]) this.#collide(present, playfields);
        if (isDrawing) pairs[origin + at] = logic.pixelsAt(codes, at, present);
      }
    }
  }

  /** A special mode turns hi-res off for the rest of the line, even if it is soon turned off itself. */
  #setPrior(prior: number): void {
    this.#logic.prior = prior;
    if (prior & SPECIAL_MODE_BITS) this.#logic.isHires = false;
    else if (this.#clock <= HIRES_CLOCK) this.#logic.isHires = this.#isHiresLine;
  }

  #setMissiles(value: number, skipped: number): void {
    for (let missile = 0; missile < 4; missile++) {
      if (!(skipped & (1 << missile)))
        this.#sprites.setGraphics(FIRST_MISSILE + missile, (value << (6 - 2 * missile)) & 0xc0);
    }
  }

  #setCollisions(registers: ArrayLike<number>): void {
    this.#collisions.set(registers);
    this.#noted.fill(0);
  }

  /** The registers put the missiles first. */
  #collide(present: number, playfields: number): void {
    this.#noted[present] |= playfields | NOTED;
    for (let left = present; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const register = (31 - Math.clz32(bit)) ^ FIRST_MISSILE;
      this.#collisions[register] |= playfields;
      this.#collisions[PLAYER_HITS + register] |= present & ~bit & 0x0f;
    }
  }
}
