/**
 * GTIA: colours, players and missiles, collisions, the triggers and the console keys. ANTIC brings it along each scan
 * line in spans, one between each two writes. It draws only when asked to, and finds the same collisions either way.
 */

import { lowestBit } from '../bits.js';
import { Collisions } from './collisions.js';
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
import { FIRST_MISSILE, type SpriteState, Sprites } from './sprites.js';
import { Strips } from './strips.js';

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
  readonly #strips = new Strips();
  /** By colour clock: a bit for each sprite that is lit. It is all zeros between spans. */
  readonly #lit = new Uint8Array(CLOCKS_PER_LINE);
  readonly #logic = new ColourLogic();
  readonly #collisions = new Collisions();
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

  /** A colour makes no difference to a collision, so with no picture wanted it does not matter when one is written. */
  isTimeless(register: number): boolean {
    return !this.isDrawing && register >= COLPM0 && register < PRIOR;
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
    if (this.isDrawingLine) this.#logic.drawPlayfield(this.#views, from, to, lineOrigin(this.#line) >> 1);
    this.#runSprites(clock, from, to, undefined);
  }

  /** The same while it `takesCodesPlainly`, once someone else has drawn the playfield. */
  drawSpritesTo(clock: number, source: CodeSource): void {
    if (clock > this.#clock) this.#runSprites(clock, FIRST_VISIBLE_CLOCK, VISIBLE_CLOCKS_END, source);
  }

  read(register: number): number {
    if (isCollisionRegister(register)) return this.#collisions.registers[register];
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
    else if (register === HITCLR) this.#collisions.registers.fill(0);
    else if (register === CONSOLE) this.#consol = value & 0x0f;
    else if (register === GRACTL) {
      this.#gractl = value & 7;
      this.setTriggers(this.#triggers);
    }
  }

  save(): GtiaState {
    const { colours, prior, isHires } = this.#logic;
    return {
      ...{ sprites: this.#sprites.save(), colours: [...colours], collisions: [...this.#collisions.registers] },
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
    this.#collisions.registers.set(state.collisions);
    this.#vdelay = state.vdelay;
    this.#gractl = state.gractl;
    this.#consol = state.consol;
    this.#latchedTriggers = state.latchedTriggers;
    this.#line = state.line;
    this.#clock = state.clock;
    this.#isHiresLine = state.isHiresLine;
  }

  #runSprites(clock: number, shownFrom: number, shownTo: number, source: CodeSource | undefined): void {
    const from = this.#clock;
    this.#clock = clock;
    if (this.#sprites.active === 0) return;
    const strips = this.#strips;
    strips.clear(shownFrom, shownTo);
    this.#sprites.run(from, clock, strips);
    const isDrawing = this.isDrawingLine;
    const collisions = this.#collisions;
    const { possibleHits } = this.#logic;
    const { count, sprites, starts, patterns } = strips;
    for (let strip = 0; strip < count; strip++) {
      const mayHitMore = (possibleHits & ~collisions.playfieldsHitBy(sprites[strip])) !== 0;
      if (mayHitMore || isDrawing) source?.makeCodes(starts[strip], strips.endOf(strip));
      if (mayHitMore)
        collisions.hitPlayfields(
          sprites[strip],
          this.#logic.playfieldsUnder(this.codes, starts[strip], patterns[strip]),
        );
    }
    if (count > 1) collisions.hitPlayers(strips);
    if (isDrawing && count > 0) this.#drawStrips();
  }

  #drawStrips(): void {
    const { count, sprites, starts, patterns } = this.#strips;
    const { codes, pairs } = this.#views;
    const lit = this.#lit;
    const origin = lineOrigin(this.#line) >> 1;
    for (let strip = 0; strip < count; strip++) {
      for (let left = patterns[strip]; left !== 0; left &= (left - 1) | 0)
        lit[starts[strip] + lowestBit(left)] |= 1 << sprites[strip];
    }
    for (let strip = 0; strip < count; strip++) {
      for (let left = patterns[strip]; left !== 0; left &= (left - 1) | 0) {
        const at = starts[strip] + lowestBit(left);
        if (lit[at] !== 0) pairs[origin + at] = this.#logic.pixelsAt(codes, at, lit[at]);
        lit[at] = 0;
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
}
