/** A match as lines to print, and the parts that the full screen shares with those. */

import { hexsideKindsOn, type Scene, type SceneMap } from '../../hex/scene.js';
import { formatTable } from '../../input/table.js';
import type { LogEntry, Match } from '../../tabletop/kit/match.js';
import type { RuleSet, SideIndex } from '../../tabletop/kit/rule-set.js';
import { AUTO_ORDER, matchHeadline, sceneOf } from '../../tabletop/kit/seat.js';
import { drawMap, ROOMY } from '../board/hex-map.js';
import { groundSample, HEXSIDES } from '../board/symbols.js';
import { painted, type Row, span } from '../terminal/canvas.js';
import { colours } from '../terminal/colours.js';

export function legendOf(map: SceneMap): Row {
  return [
    ...map.legend.flatMap((kind) => [groundSample(kind), span(` ${kind}  `)]),
    ...hexsideKindsOn(map).map((kind) => span(`${[...new Set(HEXSIDES[kind].glyphs)].join('')} ${kind}  `)),
    span('[  ] blue  <  > red'),
  ];
}

export function mapLines(scene: Scene): string[] {
  const { map } = scene;
  const canvas = drawMap(scene, { ...map, west: 0, north: 0 }, { pitch: ROOMY, colourLevel: colours.level });
  return [...canvas.rows(), legendOf(map)].map((row) => painted(row, colours));
}

export function orderHelp({ verbs }: RuleSet): string[] {
  const rows = Object.entries(verbs).map(([name, { usage, meaning }]) => [`${name} ${usage}`, meaning]);
  return formatTable([...rows, [AUTO_ORDER, 'let the computer play this phase for you']]);
}

export function logLines(entries: readonly LogEntry[]): string[] {
  return entries.map(({ turn, text }) => `${String(turn).padStart(2)}  ${text}`);
}

export function positionLines(match: Match, side: SideIndex): string[] {
  const { facts, pieces } = match.rules.situation(match.viewOf(side));
  const { ending } = match.state;
  return [
    matchHeadline(match),
    ...mapLines(sceneOf(match, side)),
    ...facts,
    ...(ending ? [ending.text] : pieces.map(({ id, text }) => `  ${id}  ${text}`)),
  ];
}
