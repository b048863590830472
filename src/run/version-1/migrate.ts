/** Opens a version 1 run on the whole machine: boots that with the same files, and then moves the run's state in. */

import { readWord, writeWord } from '../../cpu/words.js';
import { ICBAL, ICBLL, ZIOCB } from '../../firmware/cio/iocb.js';
import { BUFSTR, SDLSTL } from '../../firmware/locations.js';
import { MachineRunner } from '../machine/machine-runner.js';
import type { MachineRunState } from '../machine/suspended-machine.js';
import { migratePrinter, migrateTape } from './migrate-devices.js';
import { migrateMemory, movedRoutine } from './migrate-memory.js';
import type { StoredRun } from './stored-run.js';

/** Enough for a read to get from its statement, or from CIO's entry, to its wait for a key. */
const FRAMES_TO_REACH_WAIT = 3;

export function migrateRun(stored: StoredRun): MachineRunner {
  const { program, volume, disk, os, basic } = stored;
  const run = new MachineRunner(volume, { program, disk });
  const { machine, memory, computer } = run;
  run.restore(migratedState(run.save(), stored, machine.cyclesPerFrame), machine.frame);
  migrateMemory(machine, stored);
  const filesAfter = volume.files.slice(volume.files.findIndex(({ name }) => name === run.source.name) + 1);
  migrateTape(memory, computer.peripherals.tape, os.devices.cassette, volume.kind === 'tape' ? filesAfter : []);
  migratePrinter(memory, computer.peripherals, stored);
  run.basic?.interpreter.restore(basic);
  if (basic.isInCall) {
    const { a, x, y, s, p, pc } = os.processor;
    Object.assign(run.cpu, { a, x, y, s, p, pc: movedRoutine(pc) });
  }
  run.basic?.resume(basic.isInCall);
  if (os.devices.editor.isTyping || os.bytesBeforeWait > 0) reenterRead(run, stored);
  run.typeBytes(os.keyboard.queue);
  return run;
}

/** The clock goes forward by whole frames, so that the beam stays where it is. */
function migratedState(booted: MachineRunState, { memory, os }: StoredRun, cyclesPerFrame: number): MachineRunState {
  const { machine, drive, progress, supervisor } = booted;
  const { antic } = machine.chips;
  const { editor, disk, diskChannels } = os.devices;
  const frames = Math.max(
    0,
    Math.round((os.processor.cycles + os.clock.otherCycles - antic.lineStart) / cyclesPerFrame),
  );
  const later = { ...antic, lineStart: antic.lineStart + frames * cyclesPerFrame, frame: antic.frame + frames };
  return {
    ...booted,
    machine: { ...machine, chips: { ...machine.chips, antic: later } },
    drive: drive && { ...drive, disk, channels: diskChannels },
    progress: { ...progress, frame: progress.frame + frames, displayList: readWord(memory, SDLSTL) },
    supervisor: { ...supervisor, console: { ...supervisor.console, answer: editor.unread } },
  };
}

/** A read that was waiting for a key has to be made again, and then told how far it had come. */
function reenterRead(run: MachineRunner, { memory: old, os }: StoredRun): void {
  const { memory } = run;
  run.wait(FRAMES_TO_REACH_WAIT * run.machine.cyclesPerFrame);
  writeWord(memory, BUFSTR, readWord(old, BUFSTR));
  const room = readWord(memory, ZIOCB + ICBLL);
  const stored = Math.min(os.bytesBeforeWait, Math.max(0, room - 1));
  writeWord(memory, ZIOCB + ICBAL, readWord(memory, ZIOCB + ICBAL) + stored);
  writeWord(memory, ZIOCB + ICBLL, room - stored);
}
