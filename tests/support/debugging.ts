import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect } from 'vitest';
import { CommandInterpreter } from '../../src/debug/commands/interpreter.js';
import { splitCommands } from '../../src/debug/commands/words.js';
import { Debugger } from '../../src/debug/debugger.js';
import { toTheEnd } from '../../src/debug/mover.js';

/** Gives the debugger, with `say(commands)`, which gives the lines of the last, and the `files` that were written. */
export function debugging(run, options = {}) {
  const session = new Debugger(run, { longestMove: 600 * 29868, ...options });
  const files = {};
  const create = (name) => {
    files[name] = '';
    return { write: (content) => (files[name] += content), close() {} };
  };
  const interpreter = new CommandInterpreter(session, { create, readText: (name) => files[name] });
  const say = (commands) =>
    splitCommands(commands)
      .map((command) => toTheEnd(interpreter.execute(command)).lines)
      .at(-1);
  return Object.assign(session, { say, files, interpreter });
}

const digest = (bytes) => createHash('sha1').update(bytes).digest('hex');

/** The chips work lazily, so they are first brought up to the present, and the run is then put back as it was. */
export function wholeStateOf(run) {
  const { machine } = run;
  const [saved, picture] = [run.save(), run.frame.slice()];
  const asSaved = JSON.stringify({ ...saved, machine: { ...saved.machine, ram: undefined } });
  run.wait(machine.cyclesPerFrame - (run.cycles % machine.cyclesPerFrame));
  expect(JSON.stringify({ ...saved, machine: { ...saved.machine, ram: undefined } })).toBe(asSaved);
  const { ram, ...later } = machine.save();
  // What was on the bus is noted only where a chip may take it, and is left stale elsewhere.
  later.chips.antic.playfield.busData = undefined;
  const state = {
    cpu: saved.machine.cpu,
    ram: digest(saved.machine.ram),
    later,
    laterRam: digest(ram),
    laterPicture: digest(run.frame),
  };
  return { state, putBack: () => run.restore(saved, picture) };
}

const MOVES = ['step', 'over', 'out', 'frame', 'continue'];

/** `start` gives a fresh run. `breakpoints` are commands, of which each walk sets a few. */
export function expectWalksToMatchStraightRuns(start, { breakpoints, frames, numRuns, moves = MOVES }) {
  const move = fc
    .tuple(fc.constantFrom('', 'reverse-'), fc.constantFrom(...moves), fc.constantFrom(1, 1, 2, 7))
    .map(([way, name, times]) => `${way}${name} ${times}`);
  const jump = fc.nat(frames * 29868).map((cycle) => `goto cycle ${cycle}`);
  const walks = fc.array(fc.oneof(move, move, move, jump, fc.constant('history 3')), { minLength: 8, maxLength: 14 });
  const property = fc.property(fc.subarray(breakpoints), walks, (set, walk) => {
    const run = start();
    const session = debugging(run, { lastCycle: run.cycles + frames * run.machine.cyclesPerFrame });
    const seen = [...set, ...walk].map((command) => {
      session.say(command);
      const picture = run.frame.slice();
      const copy = start();
      copy.setDrawing(true);
      copy.restore(run.save(), picture);
      return { command, cycle: run.cycles, picture, state: wholeStateOf(copy).state };
    });
    const straight = start();
    straight.setDrawing(true);
    for (const { command, cycle, picture, state } of seen.toSorted((first, second) => first.cycle - second.cycle)) {
      straight.wait(cycle - straight.cycles);
      expect(straight.cycles, command).toBe(cycle);
      const differing = new Set(
        [...picture.keys()]
          .filter((at) => picture[at] !== straight.frame[at])
          .map((at) => Math.floor(at / (picture.length / 240))),
      );
      // The line under the beam is drawn only as far as someone has had to know.
      differing.delete(Math.floor((cycle % straight.machine.cyclesPerFrame) / 114) - 8);
      expect([...differing], command).toEqual([]);
      const { state: wanted, putBack } = wholeStateOf(straight);
      putBack();
      expect(state, command).toEqual(wanted);
    }
  });
  fc.assert(property, { seed: 15, numRuns, endOnFailure: true });
}
