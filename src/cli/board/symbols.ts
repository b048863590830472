/** How ground and counters look. Each differs from the rest in its characters as well as its colours. */

import type { CounterStyle, GroundKind, HexsideKind } from '../../hex/scene.js';
import { type Style, span, type TextSpan } from '../terminal/canvas.js';

export interface GroundSymbol {
  readonly glyphs: string;
  readonly ink: string;
  readonly paper: string;
}

export const GROUNDS: Readonly<Record<GroundKind, GroundSymbol>> = {
  plain: { glyphs: '· ', ink: '#78744e', paper: '#dcd8ac' },
  rough: { glyphs: '^^', ink: '#5c3c18', paper: '#c8a068' },
  hill: { glyphs: '^^', ink: '#5c3c18', paper: '#c8a068' },
  broken: { glyphs: '::', ink: '#5c3c18', paper: '#ccb888' },
  crater: { glyphs: '()', ink: '#d8b890', paper: '#584030' },
  town: { glyphs: '⌂⌂', ink: '#601c10', paper: '#d4a494' },
  depression: { glyphs: '\\/', ink: '#3c4c38', paper: '#a8b898' },
  forest: { glyphs: '♣♣', ink: '#14481c', paper: '#5c9c54' },
  road: { glyphs: '==', ink: '#403830', paper: '#b0a8a0' },
  lake: { glyphs: '~~', ink: '#184c78', paper: '#70a8dc' },
};

/** The glyphs are for a hex's north or south side, its north-east or south-west, and its other two. */
export const HEXSIDES: Readonly<Record<HexsideKind, Omit<GroundSymbol, 'paper'>>> = {
  river: { glyphs: '≈≈≈', ink: '#0848c0' },
  rubble: { glyphs: '%%%', ink: '#301808' },
  berm: { glyphs: '###', ink: '#5c3c18' },
  slope: { glyphs: '_\\/', ink: '#7c3c00' },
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
  redInPlay: { ends: '<>', style: { ink: '#000000', paper: '#ffa040', bold: true, standsOut: true } },
  redDone: { ends: '<>', style: { ink: '#f0d8d4', paper: '#7c4440', bold: true } },
  disabled: { ends: '{}', style: { ink: '#e8e8e8', paper: '#686868', bold: true } },
  lastSeen: { ends: '()', style: { ink: '#781414', paper: '#f0b4ac', bold: true } },
  wreck: { ends: '##', style: { ink: '#c8c8c8', paper: '#303030' } },
} as const;

function lookOf({ side, status, selected }: CounterStyle): keyof typeof COUNTERS {
  if (selected) return side === 'blue' ? 'inPlay' : 'redInPlay';
  if (status === 'wreck' || status === 'disabled') return status;
  if (status === 'last-seen') return 'lastSeen';
  if (status === 'done') return side === 'blue' ? 'done' : 'redDone';
  return side === 'blue' ? 'ready' : 'sighted';
}

export function arrow(direction: number): string {
  return '↑↗↘↓↙↖'[direction - 1];
}

/** Four characters. The arrow, or else the badge, follows a single letter. */
export function counterGlyphs(counter: CounterStyle): TextSpan {
  const { letter, facing, badge = '' } = counter;
  const { ends, style } = COUNTERS[lookOf(counter)];
  const middle = `${letter}${facing ? arrow(facing) : badge}`.padEnd(2).slice(0, 2);
  return span(`${ends[0]}${middle}${ends[1]}`, style);
}

export function groundSample(kind: GroundKind): TextSpan {
  return span(GROUNDS[kind].glyphs, GROUNDS[kind]);
}
