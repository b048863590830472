/** GTIA's sixteen collision registers: the sprites' hits on the playfields, then their hits on the players. */

import { FIRST_MISSILE, SPRITES } from './sprites.js';
import type { Strips } from './strips.js';

const PLAYER_HITS = SPRITES;

/** The registers put the missiles first. */
function registerOf(sprite: number): number {
  return sprite ^ FIRST_MISSILE;
}

export class Collisions {
  readonly registers: Uint8Array = new Uint8Array(2 * SPRITES);

  playfieldsHitBy(sprite: number): number {
    return this.registers[registerOf(sprite)];
  }

  hitPlayfields(sprite: number, playfields: number): void {
    this.registers[registerOf(sprite)] |= playfields;
  }

  /** The players' strips must come first. */
  hitPlayers(strips: Strips): void {
    const { registers } = this;
    const { count, sprites } = strips;
    for (let strip = 0; strip < count && sprites[strip] < FIRST_MISSILE; strip++) {
      const player = sprites[strip];
      for (let later = strip + 1; later < count; later++) {
        if (!strips.overlap(strip, later)) continue;
        const other = sprites[later];
        registers[PLAYER_HITS + registerOf(other)] |= 1 << player;
        if (other < FIRST_MISSILE) registers[PLAYER_HITS + registerOf(player)] |= 1 << other;
      }
    }
  }
}
