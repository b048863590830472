/** How ground and counters look. Each differs from the rest in its characters as well as its colours. */

import type { Hex } from '../../../hex/geometry.js';
import { isCurrent } from '../../../tanktics/game/preview.js';
import type { Contact } from '../../../tanktics/game/state.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import type { PlayerView } from '../../../tanktics/game/view.js';
import { TERRAINS, type Terrain } from '../../../tanktics/routines/terrain.js';
import { type Row, type Style, span, type TextSpan } from '../../terminal/canvas.js';

export interface GroundSymbol {
  readonly glyphs: string;
  readonly ink: string;
  readonly paper: string;
}

export const GROUNDS: Readonly<Record<Terrain, GroundSymbol>> = {
  plain: { glyphs: '· ', ink: '#78744e', paper: '#dcd8ac' },
  rough: { glyphs: '^^', ink: '#5c3c18', paper: '#c8a068' },
  depression: { glyphs: '\\/', ink: '#3c4c38', paper: '#a8b898' },
  forest: { glyphs: '♣♣', ink: '#14481c', paper: '#5c9c54' },
  road: { glyphs: '==', ink: '#403830', paper: '#b0a8a0' },
  lake: { glyphs: '~~', ink: '#184c78', paper: '#70a8dc' },
};

export const HEADING: Style = { bold: true };
export const FAINT: Style = { dim: true };
export const WARNING: Style = { tone: 'red', bold: true };
export const BANNER: Style = { ink: '#f0ecd8', paper: '#38402c', bold: true, standsOut: true };
export const GOLD: Style = { ink: '#000000', paper: '#ffd028', bold: true, standsOut: true };
export const CHALKED: Style = { ink: '#14306c', paper: '#ffffff', bold: true, standsOut: true };
export const OBJECTIVE: TextSpan = span('**', GOLD);

const COUNTERS = {
  ready: { ends: '[]', style: { ink: '#ffffff', paper: '#1048b0', bold: true, standsOut: true } },
  inPlay: { ends: '[]', style: { ink: '#000000', paper: '#58e8ff', bold: true, standsOut: true } },
  done: { ends: '[]', style: { ink: '#d0d8f0', paper: '#485c88', bold: true } },
  sighted: { ends: '<>', style: { ink: '#ffffff', paper: '#c41414', bold: true, standsOut: true } },
  lastSeen: { ends: '()', style: { ink: '#781414', paper: '#f0b4ac', bold: true } },
  wreck: { ends: '##', style: { ink: '#c8c8c8', paper: '#303030' } },
} as const;

export interface CounterSymbol {
  readonly kind: keyof typeof COUNTERS;
  readonly hex: Hex;
  readonly glyphs: TextSpan;
}

export function arrow(direction: number): string {
  return '↑↗↘↓↙↖'[direction - 1];
}

function glyphsOf(kind: CounterSymbol['kind'], middle: string): TextSpan {
  const { ends, style } = COUNTERS[kind];
  return span(`${ends[0]}${middle}${ends[1]}`, style);
}

/** The units that are on the board, or were. One being placed by hand has a hex before it has a facing. */
export function ownCounters({ players, prompt, turn }: PlayerView): CounterSymbol[] {
  const inPlay = 'unit' in prompt ? prompt.unit : undefined;
  return players.flatMap(({ hex, facing, alive, acted }, index) => {
    const isArriving = prompt.kind === 'facing' && index === inPlay;
    if (turn === 0 && !alive && !isArriving) return [];
    const kind = index === inPlay ? 'inPlay' : !alive ? 'wreck' : acted ? 'done' : 'ready';
    return [{ kind, hex, glyphs: glyphsOf(kind, unitLetter(index) + (isArriving ? '?' : arrow(facing))) }];
  });
}

/** The enemies that the player has been told of, and at the end all of them, where they really are. */
export function knownEnemies({ contacts, revealed, turn }: PlayerView): readonly Contact[] {
  return (
    revealed?.map(({ hex, facing, alive }, enemy) => ({ enemy, hex, facing, turn, destroyed: !alive })) ?? contacts
  );
}

export function enemyLetter({ enemy }: Contact): string {
  return unitLetter(enemy).toLowerCase();
}

export function enemyCounter(view: PlayerView, contact: Contact): CounterSymbol {
  const kind = contact.destroyed ? 'wreck' : isCurrent(view, contact) ? 'sighted' : 'lastSeen';
  return { kind, hex: contact.hex, glyphs: glyphsOf(kind, enemyLetter(contact) + arrow(contact.facing)) };
}

export function groundSample(terrain: Terrain): TextSpan {
  return span(GROUNDS[terrain].glyphs, GROUNDS[terrain]);
}

export const GROUND_LEGEND: Row = TERRAINS.flatMap((terrain) => [groundSample(terrain), span(` ${terrain}  `)]);

export const COUNTER_LEGEND: Row = [
  glyphsOf('ready', 'A↗'),
  span(' yours  '),
  glyphsOf('sighted', 'a↙'),
  span(' sighted  '),
  glyphsOf('lastSeen', 'a↙'),
  span(' last seen  '),
  glyphsOf('wreck', 'a↙'),
  span(' wreck  '),
  OBJECTIVE,
  span(' objective  '),
];
