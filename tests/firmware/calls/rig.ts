import { resumeRun, startRun } from '../../../src/run/start-run.js';

export const FRAME = 29868;
export const SECOND = 60 * FRAME;
export const BUFFER = 0x4000;

const CIOV = 0xe456;
const NAME = 0x3e00;
/** A JSR to the routine that is wanted, and then a loop in which the 6502 is parked between calls. */
const [CALL, PARKED] = [0x3f00, 0x3f03];
const [ICHID, ICCOM, ICSTA, ICBAL, ICPTL, ICBLL, ICAX1, ICAX3] = [832, 834, 835, 836, 838, 840, 842, 844];
const COMMAND = { open: 3, getRecord: 5, getBytes: 7, close: 12, point: 37, note: 38 };

/** ATASCII, with \n for EOL. */
export const bytes = (text) => Uint8Array.from(text.replaceAll('\n', '\x9b'), (character) => character.charCodeAt(0));
export const text = (data) => String.fromCharCode(...data).replaceAll('\x9b', '\n');
const wordBytes = (value) => [value & 255, value >> 8];

export function volume(kind, files, extra = {}) {
  const entries = Object.entries(files).map(([name, file]) =>
    typeof file === 'string' ? { name, bytes: bytes(file) } : { name, ...file, bytes: bytes(file.text) },
  );
  return { kind, description: 'test', files: entries, ...extra };
}

/** A call has not returned, for want of a key. `finish` goes on with it. */
export class KeyWanted extends Error {}

/** The Atari error number that `action` fails with. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (typeof error.code === 'number') return error.code;
    throw error;
  }
  return undefined;
}

/** A program that has yet to run its first statement. With a tape there is no DOS, and otherwise at least an empty disk. */
export function started(listing, { disk = volume('disk', {}), tape } = {}) {
  const program = { name: 'TEST', bytes: bytes(`${listing}\n`) };
  if (tape) return startRun({ ...tape, files: [program, ...tape.files] }, { program: 'TEST' });
  return startRun({ kind: 'file', description: 'test', files: [program] }, { disk });
}

/** The built-in firmware, in a USR call whose machine code calls the operating system on a test's behalf. */
export function rig(media = {}) {
  const run = started(`10 X=USR(${PARKED})`, media);
  run.memory.set([0x4c, ...wordBytes(PARKED)], PARKED);
  const parts = rigOf(run);
  parts.finish();
  return parts;
}

function rigOf(run) {
  const { memory, cpu } = run;
  const word = (address) => memory[address] + 256 * memory[address + 1];
  const finish = () => {
    for (let step = 200; cpu.pc !== PARKED; step = Math.min(2 * step, FRAME + 1)) {
      const status = run.advance(step);
      if (status === 'failed') throw new Error(run.failure.message);
      if (status === 'waiting' && step > FRAME) throw new KeyWanted();
    }
  };
  const result = () => {
    finish();
    if (cpu.y >= 128) throw Object.assign(new Error(`error ${cpu.y}`), { code: cpu.y });
    return cpu.a;
  };
  const call = (address, registers) => {
    memory.set([0x20, ...wordBytes(address)], CALL);
    Object.assign(cpu, registers, { pc: CALL });
    return result();
  };
  const command = (channel, code, buffer, length) => {
    const x = 16 * channel;
    memory[ICCOM + x] = code;
    if (buffer !== undefined) memory.set(wordBytes(buffer), ICBAL + x);
    if (length !== undefined) memory.set(wordBytes(length), ICBLL + x);
    return call(CIOV, { x });
  };
  const cio = {
    isOpen: (channel) => memory[ICHID + 16 * channel] !== 255,
    special(channel, code, name, aux1, aux2) {
      memory.set([...name, 0x9b], NAME);
      memory.set([aux1, aux2], ICAX1 + 16 * channel);
      command(channel, code, NAME, 255);
    },
    close: (channel) => void command(channel, COMMAND.close),
    getByte: (channel) => command(channel, COMMAND.getBytes, undefined, 0),
    /** Through the IOCB's put-byte vector, as BASIC does it. */
    putByte(channel, a) {
      memory.copyWithin(42, ICAX1 + 16 * channel, ICAX3 + 16 * channel);
      call(word(ICPTL + 16 * channel) + 1, { a, x: 16 * channel, y: 146 });
    },
    note(channel) {
      command(channel, COMMAND.note);
      return { sector: word(ICAX3 + 16 * channel), byte: memory[ICAX3 + 16 * channel + 2] };
    },
    point(channel, sector, byte) {
      memory.set([...wordBytes(sector), byte], ICAX3 + 16 * channel);
      command(channel, COMMAND.point);
    },
  };
  const open = (channel, name, mode, aux2 = 0) => cio.special(channel, COMMAND.open, bytes(name), mode, aux2);
  const print = (channel, words) => {
    for (const byte of bytes(words)) cio.putByte(channel, byte);
  };
  const record = (channel) => text(memory.slice(BUFFER, BUFFER + word(ICBLL + 16 * channel)));
  return {
    run,
    cio,
    memory,
    open,
    print,
    word,
    finish,
    screen: () => run.screen,
    status: (channel) => memory[ICSTA + 16 * channel],
    position: (column, row) => memory.set([row, column, 0], 84),
    xio: (code, name) => cio.special(5, code, bytes(name), 0, 0),
    type: (keys) => run.typeBytes(bytes(keys)),
    input(channel, length = 255) {
      command(channel, COMMAND.getRecord, BUFFER, length);
      return record(channel);
    },
    /** Goes on with an `input` that had to wait. */
    finishInput(channel) {
      result();
      return record(channel);
    },
    read(name, mode = 4) {
      try {
        open(7, name, mode);
        command(7, COMMAND.getBytes, BUFFER, 0x4000);
        throw new Error(`${name} has no end`);
      } catch (error) {
        if (error.code === 136) return record(7);
        throw error;
      } finally {
        cio.close(7);
      }
    },
    write(name, words, mode = 8) {
      try {
        open(7, name, mode);
        print(7, words);
      } finally {
        cio.close(7);
      }
    },
    resumed: () => rigOf(resumeRun(run.suspend())),
  };
}
