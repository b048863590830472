import { builtInOs } from '../../src/firmware/rom/index.js';
import { OsServices } from '../../src/firmware/rom/services.js';
import { Machine } from '../../src/machine/machine.js';
import { openVolume } from '../../src/media/open.js';
import { readCalls } from '../../src/parity/recording/reader.js';
import { CallRecorder } from '../../src/parity/recording/recorder.js';
import { watchMachine } from '../../src/run/machine-observers.js';
import { bootRun, startRun } from '../../src/run/start-run.js';
import { machineCode } from './executables.js';

const encode = (text) => new TextEncoder().encode(text);

function recording(run, routines, work) {
  const lines = [];
  const recorder = new CallRecorder(run, (line) => lines.push(line));
  for (const routine of routines) recorder.start(routine);
  work(recorder);
  recorder.finish();
  const text = lines.join('');
  return {
    text,
    tallies: recorder.tallies,
    get calls() {
      return [...readCalls([encode(text)])];
    },
  };
}

/** Gives `{ text, calls, tallies }`. `routines` holds addresses or 'all'. With `frames`, it runs for just that long. */
export function recordRun(run, { routines = [], keys = '', seconds = 600, frames = undefined } = {}) {
  return recording(run, routines, (recorder) => {
    run.observe({ usr: recorder.usr });
    if (frames === undefined) run.runToRest(seconds);
    run.type(keys);
    if (frames === undefined) run.runToRest(seconds);
    else run.wait(frames * run.machine.cyclesPerFrame);
  });
}

/** The same for a BASIC listing, a volume, or a medium to boot with `options.boot`. */
export function recordProgram(program, options = {}) {
  if (typeof program === 'string') return recordRun(startRun(openVolume(encode(program), 'test.lst')), options);
  return recordRun('files' in program ? startRun(program) : bootRun(program, options.boot), options);
}

/** Where the calls are made from, and the stack pointer there. */
const [CALLER, STACK] = [0x9ff0, 0xf0];
const [JSR, RTS, JAM] = [0x20, 0x60, 0x02];

function enter({ cpu, memory }, kind, entry, args, saved) {
  const pushWord = (word) => [word >> 8, word & 0xff].map((byte) => cpu.push(byte));
  memory.set([JSR, entry & 0xff, entry >> 8, RTS, JAM], CALLER);
  cpu.pc = entry;
  if (kind === 'jsr') {
    // Twice, for a routine that drops its return address.
    pushWord(CALLER + 3);
    pushWord(CALLER + 3);
    cpu.pc = CALLER;
  } else if (kind === 'usr') {
    pushWord(CALLER + 3);
    for (const word of args.toReversed()) pushWord(((word & 0xff) << 8) | (word >> 8));
    cpu.push(args.length);
    memory.set([entry & 0xff, entry >> 8], 0xd4);
  } else {
    pushWord(CALLER + 4);
    for (const byte of [cpu.p, ...[cpu.a, cpu.x, cpu.y].slice(0, saved)]) cpu.push(byte);
    cpu.p |= 0x04;
  }
}

/**
 * Records calls of some code on a machine that is not booted: it has the floating point and XITVBV, but no CIO and no
 * interrupts. `source` is as for `machineCode`. Each call is `{ args, registers, memory }`, where `memory` maps addresses
 * to a byte or a list of them, and stays for later calls. `saved` is how many of A, X and Y a handler finds pushed.
 * `routines` names others to record as well. Gives `{ text, calls, tallies }`.
 */
export function recordCalls({ source = '', bytes = undefined, origin = 0x600, entry = origin, ...options }) {
  const { kind = 'jsr', calls = [{}], saved = 0, routines = [] } = options;
  const machine = new Machine({ os: builtInOs('800').bytes });
  const { cpu, memory } = machine;
  new OsServices(machine, (address, hook) => machine.hook(address, hook));
  memory.set(bytes ?? machineCode(origin, source), origin);
  return recording({ cpu, machine }, kind === 'usr' ? routines : [entry, ...routines], (recorder) => {
    for (const { args = [], registers = {}, memory: given = {} } of calls) {
      for (const [address, value] of Object.entries(given)) memory.set([value].flat(), Number(address));
      Object.assign(cpu, { a: 0, x: 0, y: 0, p: 0x20, s: STACK }, registers);
      if (kind === 'interrupt') machine.observer?.interrupt(cpu, 'nmi');
      enter(machine, kind, entry, args, saved);
      const observer = kind === 'usr' && recorder.usr.begin({ line: 10, address: entry, args });
      const stopWatching = observer ? watchMachine(machine, observer) : undefined;
      machine.hook(CALLER + 4, () => 'stop');
      if (machine.run(machine.cycles + 5_000_000) === 'hook') recorder.usr.end();
      stopWatching?.();
    }
  });
}
