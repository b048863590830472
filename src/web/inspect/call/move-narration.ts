/** The story of a tank's move: how it scores its neighbours at each hex, the route that it takes, and why it stops. */

import { type Hex, neighbour as hexBeside, isOnBoard, sameHex } from '../../../hex/geometry.js';
import { hexLabel } from '../../../hex/labels.js';
import type { BoardLine, Mark } from '../../../hex/scene.js';
import { unitLetter } from '../../../tanktics/game/units.js';
import { assess, type Neighbour, readBattlefield, readTank } from '../../../tanktics/routines/native/index.js';
import { unmetNeed } from '../../../tanktics/routines/precondition.js';
import { BOARD } from '../../../tanktics/routines/terrain.js';
import { slotName } from './slots.js';
import { type Beat, COMPASS_NAMES, callsTo, type MemoryAt, type Narrator } from './story.js';
import type { CallFrame } from './timeline.js';

function routeLines(route: readonly Hex[]): BoardLine[] {
  return route.length > 1 ? [{ hexes: [...route], kind: 'route' }] : [];
}

function winnerNote(neighbours: readonly Neighbour[], score: number): string {
  const ways = neighbours
    .filter((way) => !way.closed && way.score === score)
    .map((way) => COMPASS_NAMES[way.direction]);
  if (ways.length === 1) return `${ways[0]} scores lowest.`;
  return `${ways.join(' and ')} tie for lowest, and ${ways[0]} comes first, clockwise from north.`;
}

function* choice(frame: CallFrame, memoryAt: MemoryAt, route: readonly Hex[]): Iterable<Beat> {
  const memory = memoryAt(frame.start);
  const [tank, name] = [readTank(memory), slotName(memory.get('current'))];
  const { intent, neighbours, best } = assess(tank, readBattlefield(memory));
  const threat = intent.threat ? `the threat lies ${COMPASS_NAMES[intent.threat]}` : 'no threat is near';
  yield {
    position: frame.start,
    isFresh: true,
    marks: [{ hex: intent.goal, kind: 'target', text: 'goal' }],
    lines: routeLines(route),
    note: `${name} is at ${hexLabel(tank.hex)} facing ${COMPASS_NAMES[tank.facing]}, bound for ${hexLabel(intent.goal)}; ${threat}.`,
  };
  for (const { end } of callsTo('step', frame)) {
    const neighbour = neighbours[memoryAt(end).get('direction') - 1];
    const hex = hexBeside(tank.hex, neighbour.direction);
    const mark: Mark = neighbour.closed ? { hex, kind: 'blocked' } : { hex, kind: 'zone', text: `${neighbour.score}` };
    yield { position: end, neighbour, marks: isOnBoard(hex, BOARD) ? [mark] : [] };
  }
  // The outermost frame lasts until the whole loop is over, but its own part ends where it jumps on.
  const position = callsTo('move-commit', frame)[0]?.start ?? frame.end;
  if (!best) {
    yield { position, note: neighbours.length > 0 ? 'Every way is closed, so it stops.' : 'It holds the objective.' };
    return;
  }
  const left = tank.allowance - memoryAt(position).get('spent');
  const canPay = best.cost <= left;
  const payment = canPay
    ? `It costs ${best.cost}, with ${left} left to spend.`
    : `But ${hexLabel(best.hex)} costs ${best.cost}, with ${left} left, so it stops at ${hexLabel(tank.hex)}.`;
  yield {
    position,
    marks: [{ hex: best.hex, kind: canPay ? 'chosen' : 'blocked', text: `${best.score}` }],
    winner: best.direction,
    note: `${winnerNote(neighbours, best.score)} ${payment}`,
  };
}

/** For any of the three entries to the movement loop. */
export const narrateMove: Narrator = function* (root, memoryAt) {
  const route = [readTank(memoryAt(root.start)).hex];
  const follow = (position: number): void => {
    const { hex } = readTank(memoryAt(position));
    if (!sameHex(hex, route[route.length - 1])) route.push(hex);
  };
  for (const frame of [...(root.call.name === 'move-choose' ? [root] : []), ...callsTo('move-choose', root)]) {
    follow(frame.start);
    if (!unmetNeed('move-choose', memoryAt(frame.start))) yield* choice(frame, memoryAt, route);
  }
  follow(root.end);
  const memory = memoryAt(root.end);
  const rammed = memory.get('rammed');
  const ramming = route.length > 1 && rammed > 0 ? ` It has driven into your ${unitLetter(rammed - 1)}.` : '';
  yield {
    position: root.end,
    marks: route.map((hex, index) => ({ hex, kind: index === route.length - 1 ? 'chosen' : 'lit' })),
    lines: routeLines(route),
    note: route.length > 1 ? `Its route: ${route.map(hexLabel).join(', ')}.${ramming}` : 'It has not moved.',
  };
};
