import { describe, expect, it } from 'vitest';
import { distance } from '../../src/hex/geometry.js';
import { hexLabel } from '../../src/hex/labels.js';
import { Game } from '../../src/tanktics/game/game.js';
import { formatSave, parseSave, saveOf } from '../../src/tanktics/game/save.js';
import { emulatedEngine } from '../../src/tanktics/routines/engines.js';
import { disassembly } from '../../src/trace/formats/spelling.js';
import { countersIn, mapIn } from '../../src/web/inspect/call/field.js';
import { Lister } from '../../src/web/inspect/call/listing.js';
import { storyOf } from '../../src/web/inspect/call/narration.js';
import { openCall } from '../../src/web/inspect/call/open-call.js';
import { workspaceOver } from '../../src/web/inspect/call/own-code.js';
import { Replay } from '../../src/web/inspect/call/replay.js';
import { sceneAt } from '../../src/web/inspect/call/story.js';
import { Timeline } from '../../src/web/inspect/call/timeline.js';
import { exampleQuery, explainNoMatches, filterRows } from '../../src/web/inspect/logs/call-filter.js';
import { GameLog } from '../../src/web/inspect/logs/game-log.js';
import { newGame, playOut } from '../support/game.js';

function filled(log) {
  while (log.work());
  return log;
}

const made = [];
function spyingEngine(rig) {
  const engine = emulatedEngine(rig);
  return {
    call(name, line) {
      const before = rig.atari.cpu.cycles;
      engine.call(name, line);
      made.push({ name, line, cycles: rig.atari.cpu.cycles - before, ram: rig.atari.memory.slice(0x200, 0x700) });
    },
  };
}

const { game } = playOut(2, 9, { engine: spyingEngine });
const log = filled(new GameLog(game));
const defended = filled(new GameLog(playOut(3, 9).game));

function opened(name, most = 25, from = log) {
  const rows = filterRows(from.rows, name, '').slice(-most);
  expect(rows.length).toBeGreaterThan(0);
  return rows.map((row) => {
    const timeline = new Timeline(from.open(row));
    const story = storyOf(timeline);
    return { row, timeline, story, last: sceneAt(story, timeline.length), outputs: timeline.record.parity.emulated };
  });
}

const chosen = ({ marks }) => marks.filter(({ kind }) => kind === 'chosen').map(({ hex }) => hexLabel(hex));

describe("a game's calls", () => {
  it('are those that the game made, all agreeing', () => {
    const facts = ({ name, line, cycles }) => [name, line, cycles];
    expect(log.rows.map(facts)).toEqual(made.map(facts));
    expect(filterRows(log.rows, '', 'agree')).toHaveLength(made.length);
    expect([log.notice, log.rows.at(-1).turn]).toEqual([undefined, game.view.turn]);
  });

  it('are filtered by exact turn and number, and by words in any case', () => {
    expect(new Set(filterRows(log.rows, '', 'turn=1').map(({ turn }) => turn))).toEqual(new Set([1]));
    expect(filterRows(log.rows, '', '#12')).toEqual([log.rows[11]]);
    expect(filterRows(log.rows, '', 'VISIBLE=')).toEqual(filterRows(log.rows, 'sight', ''));
  });

  it('are filtered by whole values, so that 1 finds neither 10 nor a longer name', () => {
    const inputs = ['observer=1 at=A1', 'observer=10 at=A10', 'coobserver=1 at=B2,A1'];
    const rows = inputs.map((inputs, index) => ({ number: index + 1, name: 'x', inputs, outputs: '', cycles: 9 }));
    const found = (query) => filterRows(rows, '', query).map(({ number }) => number);
    for (const query of ['observer=1', 'Observer 1', 'observer = 1', 'observer: 1', 'your B'])
      expect(found(query)).toEqual([1]);
    expect([found('a1'), found('at=A1'), found('enemy c')]).toEqual([[1, 3], [1, 3], [2]]);
  });

  it('are found by what their rows print, and by the example', () => {
    expect(filterRows(log.rows, '', 'turn 2')).toEqual(log.rows.filter(({ turn }) => turn === 2));
    expect(filterRows(log.rows, '', 'set-up')).toEqual(log.rows.filter(({ turn }) => turn === 0));
    const row = log.rows.findLast(({ name }) => name === 'move');
    const printed = `turn ${row.turn} · line ${row.line} · ${row.cycles.toLocaleString('en')} cycles`;
    expect(filterRows(log.rows, '', printed)).toContain(row);
    expect(filterRows(log.rows, '', exampleQuery(log.rows))).not.toEqual([]);
  });

  it('say why a filter finds none', () => {
    const traced = log.rows.map((row) => ({ ...row, turn: undefined, verdict: undefined }));
    expect(explainNoMatches(traced, '', 'turn=2')).toContain('Only the calls of a game played here have turns');
    expect(explainNoMatches(traced, '', 'differ')).toMatch(
      /No call is known to differ: 0 of [\d,]+ have been run both ways/,
    );
    expect(explainNoMatches(log.rows, '', 'turn 999')).toMatch(/No call has .turn=999/);
    expect(explainNoMatches(log.rows, 'move', 'visible=1')).toMatch(/No move call has anything named .visible/);
    expect(explainNoMatches(log.rows, '', 'visible=0 visible=1')).toBe('No one call has all of these.');
    expect(filterRows(traced, '', exampleQuery(traced))).not.toEqual([]);
  });

  it('go on as the game does, without touching it, and are secret until revealed for each battle', () => {
    const live = newGame(9);
    const growing = new GameLog(live);
    const half = game.keys.length >> 1;
    live.type(game.keys.slice(0, half));
    const before = live.rig.atari.memory.slice();
    expect(filled(growing).isSecret).toBe(true);
    expect(Buffer.compare(live.rig.atari.memory, before)).toBe(0);
    growing.reveal();
    expect(growing.isSecret).toBe(false);
    live.type(game.keys.slice(half));
    expect(filled(growing).rows).toEqual(log.rows);
    live.type(` ${game.keys.slice(0, 12)}`);
    expect(filled(growing).isSecret).toBe(true);
    expect(log.isSecret).toBe(false);
  });

  it('come from a save, with a notice only if its keys lead elsewhere', () => {
    const { snapshot, seed } = parseSave(formatSave(saveOf(game)));
    const noticeFor = (seed) => filled(new GameLog(new Game({ seed, engine: emulatedEngine }, snapshot))).notice;
    expect(noticeFor(seed)).toBeUndefined();
    expect(noticeFor(seed + 1)).toContain('another release');
  });
});

describe('an open call', () => {
  it('ends as the game left memory, and comes back to where it began', () => {
    for (const { row, timeline } of opened('move', 5)) {
      const start = timeline.memory.slice();
      timeline.seek(timeline.length);
      expect(timeline.memory.slice(0x200, 0x700)).toEqual(made[row.number - 1].ram);
      expect(timeline.cycles).toBe(row.cycles);
      while (timeline.position > 0) timeline.seek(timeline.position - 1);
      expect(Buffer.compare(timeline.memory, start)).toBe(0);
      expect(timeline.changes).toEqual([]);
    }
  });

  it('steps over and out of a subroutine to the instruction after its JSR', () => {
    const [{ timeline }] = opened('sight', 1);
    const at = timeline.steps.findIndex(({ bytes }) => bytes[0] === 0x20);
    timeline.seek(at);
    const { afterNext } = timeline;
    expect(timeline.steps[afterNext].pc).toBe(timeline.steps[at].pc + 3);
    expect(timeline.visitTo(timeline.steps[at].pc + 3)).toBe(afterNext);
    timeline.seek(at + 1);
    expect(timeline.stack.map(({ call }) => call.name)).toEqual(['sight', 'path']);
    expect(timeline.afterReturn).toBe(afterNext);
  });

  it('shows a source line with the mnemonic of each instruction', () => {
    for (const { timeline } of ['move', 'sight', 'split', 'scroll'].flatMap((name) => opened(name, 1))) {
      const lister = new Lister(timeline);
      for (const pc of new Set(timeline.steps.map((step) => step.pc))) {
        timeline.seek(timeline.steps.findIndex((step) => step.pc === pc));
        const lines = lister.listing.lines.filter(({ address }) => address === pc);
        expect(lines.map(({ code }) => code.split(/\s+/)[1])).toEqual([
          disassembly(timeline.step).slice(0, 3).toLowerCase(),
        ]);
      }
    }
  });

  it('reports a difference when a table is spoilt', () => {
    const [{ timeline }] = opened('move', 1);
    const { memory, symbols } = timeline.record;
    const { address, bytes } = symbols.spansOf('rowstep')[0];
    const entrance = { routine: 'move', entry: 'basic', registers: timeline.steps[0] };
    const { parity } = new Replay().record(memory.slice().fill(2, address, address + bytes), entrance);
    expect(parity.verdict).toBe('mismatch');
    expect(parity.native).toEqual(timeline.record.parity.native);
    expect(parity.emulated).not.toEqual(parity.native);
  });
});

describe('the board beside a call', () => {
  it("has the game's map and units", () => {
    const { memory, forces } = log.open(log.rows.at(-1));
    const { players, computers } = game.snapshot().state;
    expect(mapIn(workspaceOver(memory))).toEqual(game.map);
    expect(
      countersIn(workspaceOver(memory), forces).map(({ hex, facing, status }) => [hex, facing, status !== 'wreck']),
    ).toEqual([...players, ...computers].map(({ hex, facing, alive }) => [hex, facing, alive]));
  });

  it('lights a sight line hex by hex, and marks a block just when the 6502 saw nothing', () => {
    for (const { story, last, outputs } of opened('sight', 60)) {
      const [from, to] = last.lines[0].hexes;
      expect(sceneAt(story, 0).marks).toEqual([]);
      expect(last.marks.map(({ hex }) => distance(from, hex))).toEqual(last.marks.map((_, index) => index + 1));
      expect(last.marks.some(({ kind }) => kind === 'blocked')).toBe(outputs.visible === 0);
      if (outputs.visible === 1) expect(last.marks).toHaveLength(distance(from, to));
    }
  });

  it("gives six scores, of which the chosen one is the 6502's best", () => {
    for (const { timeline, story } of opened('move', 8)) {
      const best = timeline.record.symbols.spansOf('best')[0].address;
      const choices = story.filter((beat) => beat.winner);
      expect(choices.length).toBeGreaterThan(0);
      for (const { position, marks } of choices) {
        timeline.seek(position);
        expect(marks[0].text).toBe(String(timeline.memory[best]));
        expect(sceneAt(story, position - 1).neighbours.map(({ direction }) => direction)).toEqual([1, 2, 3, 4, 5, 6]);
      }
    }
  });

  it('ends a move with its route drawn, and never shows a hex that was not paid for as entered', () => {
    const moves = opened('move', 30);
    for (const { row, timeline, last } of moves) {
      const workspace = workspaceOver(timeline.memory);
      const slot = workspace.get('current');
      const start = workspace.getHex('unit', slot);
      timeline.seek(timeline.length);
      const end = workspace.getHex('unit', slot);
      const route = last.lines[0]?.hexes ?? [start];
      expect([route[0], route.at(-1), chosen(last)]).toEqual([start, end, [hexLabel(end)]]);
      expect(route.slice(1).filter((hex, index) => distance(hex, route[index]) !== 1)).toEqual([]);
      expect(last.notes[0]).toMatch(new RegExp(`^Enemy ${'ABCDEFGHIJKLMNOP'[slot - 8]} is at`));
      if (last.winner && workspace.get('rammed') === 0)
        expect(last.notes.join(), `#${row.number}`).toContain(`so it stops at ${hexLabel(end)}`);
    }
    const ties = moves.flatMap(({ story }) => story.filter(({ note }) => note?.includes(' tie ')));
    expect(ties.length).toBeGreaterThan(0);
    for (const { note } of ties) expect(note).toMatch(/^(\w+) and .* and \1 comes first/);
  });

  it('is lit as soon as a call is opened', () => {
    for (const name of ['move', 'split', 'path']) {
      const [row] = filterRows(log.rows, name, '');
      const { story, timeline } = openCall(row, log.open(row));
      expect(sceneAt(story, timeline.position).marks, name).not.toEqual([]);
    }
  });

  it("draws path's legs, cover's last walk and split's two flanks", () => {
    for (const { last, outputs } of opened('path')) {
      expect(last.lines[0]?.hexes.length ?? 1).toBe(outputs.distance + 1);
    }
    for (const { last, outputs } of opened('cover', 25, defended)) {
      const { hexes } = last.lines[0];
      expect(hexes.slice(1).map((hex, index) => distance(hex, hexes[index]))).toEqual(hexes.slice(1).map(() => 1));
      expect([chosen(last), hexLabel(hexes.at(-1))]).toEqual([[outputs.to], outputs.to]);
    }
    const [{ last, outputs }] = opened('split');
    expect(chosen(last)).toHaveLength(2);
    expect(outputs.goals.split(',')).toEqual(expect.arrayContaining(chosen(last)));
  });
});
