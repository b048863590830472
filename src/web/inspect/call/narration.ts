/**
 * Tells the story of a call to our routines. The hexes and their timing come from the 6502's own nested calls; the
 * reasons for a roll or a score come from the native rules, given the same memory.
 */

import { type Hex, neighbour as hexBeside, isOnBoard } from '../../../hex/geometry.js';
import { hexLabel } from '../../../hex/labels.js';
import type { Mark } from '../../../hex/scene.js';
import { ROUTINE_NAMES, type RoutineName } from '../../../tanktics/routines/contracts/contract.js';
import { Dice, groundOf, legsBetween, look } from '../../../tanktics/routines/native/index.js';
import { unmetNeed } from '../../../tanktics/routines/precondition.js';
import { BOARD } from '../../../tanktics/routines/terrain.js';
import { narrateMove } from './move-narration.js';
import { workspaceOver } from './own-code.js';
import { slotName } from './slots.js';
import { type Beat, COMPASS_NAMES, callsTo, type MemoryAt, type Narrator } from './story.js';
import type { Timeline } from './timeline.js';

const path: Narrator = function* ({ start, end }, memoryAt) {
  const [from, to] = [memoryAt(start).getHex('from'), memoryAt(start).getHex('to')];
  const marks: Mark[] = [
    { hex: from, kind: 'lit', text: 'from' },
    { hex: to, kind: 'target', text: 'to' },
  ];
  yield { position: start, marks, note: `From ${hexLabel(from)} to ${hexLabel(to)}.` };
  const { direction1, length1, direction2, length2, distance } = legsBetween(from, to);
  const hexes = [from];
  for (let walked = 0; walked < distance; walked++) {
    hexes.push(hexBeside(hexes[walked], walked < length1 ? direction1 : direction2));
  }
  const onBoard = hexes.filter((hex) => isOnBoard(hex, BOARD));
  const second = length2 > 0 ? `, then ${length2} ${COMPASS_NAMES[direction2]}` : '';
  yield {
    position: end,
    marks: onBoard.slice(1, -1).map((hex) => ({ hex, kind: 'lit' })),
    lines: distance > 0 ? [{ hexes: onBoard, kind: 'route' }] : [],
    note: distance > 0 ? `${length1} ${COMPASS_NAMES[direction1]}${second}: ${distance} in all.` : 'They are one hex.',
  };
};

const sight: Narrator = function* (frame, memoryAt) {
  const memory = memoryAt(frame.start);
  const [observer, target] = [memory.get('observer'), memory.get('target')];
  const [from, to] = [memory.getHex('unit', observer), memory.getHex('unit', target)];
  const { rolls } = look(from, to, groundOf(memory), new Dice(memory));
  const note = `${slotName(observer)} looks from ${hexLabel(from)} to ${hexLabel(to)}.`;
  yield { position: frame.start, lines: [{ hexes: [from, to], kind: 'sight' }], note };
  for (const { end } of callsTo('step', frame)) {
    if (memoryAt(end).get('offMap') === 0) yield { position: end, marks: [{ hex: memory.getHex('at'), kind: 'lit' }] };
  }
  for (const [index, { end }] of callsTo('random', frame).slice(0, rolls.length).entries()) {
    const { obstacle, roll, blocks } = rolls[index];
    const { hex, terrain, walked } = obstacle;
    yield {
      position: end,
      marks: [{ hex, kind: blocks ? 'blocked' : 'lit', text: String(roll) }],
      note: `${hexLabel(hex)}, ${terrain}: needs ${walked}, rolls ${roll}: ${blocks ? 'blocked' : 'clear'}.`,
    };
  }
  yield {
    position: frame.end,
    note: `${slotName(target)} is ${memoryAt(frame.end).get('visible') ? 'seen' : 'not seen'}.`,
  };
};

const cover: Narrator = function* (frame, memoryAt) {
  const from = memoryAt(frame.start).getHex('from');
  let position = frame.start;
  for (const [index, measure] of callsTo('path', frame).entries()) {
    const note = `Walk ${index + 1}, from ${hexLabel(from)}.`;
    yield { position, isFresh: true, marks: [{ hex: from, kind: 'target', text: 'from' }], note };
    const hexes: Hex[] = [from];
    for (const { end } of callsTo('step', frame).filter(({ end }) => end > position && end < measure.start)) {
      const hex = memoryAt(end).getHex('at');
      if (hexLabel(hex) === hexLabel(hexes[hexes.length - 1])) continue;
      hexes.push(hex);
      yield { position: end, marks: [{ hex, kind: 'lit' }], lines: [{ hexes: [...hexes], kind: 'route' }] };
    }
    const memory = memoryAt(measure.end);
    const [hex, away] = [memory.getHex('at'), memory.get('distance')];
    const ending = `It ends at ${hexLabel(hex)}, ${groundOf(memory)(hex)}, ${away} away.`;
    yield { position: measure.end, marks: [{ hex, kind: 'target', text: `${away}` }], note: ending };
    position = callsTo('random', frame).find(({ start }) => start > measure.end)?.start ?? frame.end;
  }
  const memory = memoryAt(frame.end);
  if (memory.get('placed') === 0) yield { position: frame.end, note: 'No walk found cover.' };
  else yield { position: frame.end, marks: [{ hex: memory.getHex('to'), kind: 'chosen' }], note: 'That is cover.' };
};

const flank: Narrator = function* (frame, memoryAt) {
  const from = memoryAt(frame.start).getHex('from');
  const note = `Going ${COMPASS_NAMES[memoryAt(frame.start).get('direction')]} from ${hexLabel(from)}.`;
  yield { position: frame.start, marks: [{ hex: from, kind: 'target' }], note };
  for (const [index, { end }] of callsTo('step', frame).entries()) {
    const memory = memoryAt(end);
    const hex = memory.getHex('at');
    const kind = groundOf(memory)(hex) === 'lake' ? 'blocked' : 'lit';
    if (memory.get('offMap') === 0) yield { position: end, marks: [{ hex, kind, text: `${index + 1}` }] };
  }
  const hex = memoryAt(frame.end).getHex('to');
  yield { position: frame.end, marks: [{ hex, kind: 'chosen', text: 'goal' }], note: `The goal is ${hexLabel(hex)}.` };
};

const split: Narrator = (frame, memoryAt) => callsTo('flank', frame).flatMap((wing) => [...flank(wing, memoryAt)]);

const hexInHand: Narrator = function* ({ start, end }, memoryAt) {
  yield { position: start, marks: [{ hex: memoryAt(start).getHex('at'), kind: 'lit' }] };
  yield { position: end, marks: [{ hex: memoryAt(end).getHex('at'), kind: 'chosen' }] };
};

const NARRATORS: Partial<Record<RoutineName, Narrator>> = {
  path,
  sight,
  cover,
  flank,
  split,
  move: narrateMove,
  'move-choose': narrateMove,
  'move-commit': narrateMove,
  terrain: hexInHand,
  step: hexInHand,
  'find-player': hexInHand,
  'find-computer': hexInHand,
};
/** Only a call that ran both ways has a story, since the native rules tell half of it. */
export function storyOf(timeline: Timeline): Beat[] {
  const [root] = timeline.roots;
  const routine = ROUTINE_NAMES.find((name) => name === root?.call.name);
  if (!routine || timeline.record.parity?.verdict !== 'match') return [];
  const workspace = workspaceOver(timeline.memory);
  const memoryAt: MemoryAt = (position) => {
    timeline.seek(position);
    return workspace;
  };
  const story = unmetNeed(routine, memoryAt(root.start)) ? [] : [...(NARRATORS[routine]?.(root, memoryAt) ?? [])];
  timeline.seek(0);
  return story.sort((one, other) => one.position - other.position);
}
