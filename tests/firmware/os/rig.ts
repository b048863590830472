import { Atari } from '../../../src/firmware/atari.js';
import { AtariError } from '../../../src/firmware/errors.js';
import { OperatingSystem } from '../../../src/firmware/os/index.js';
import { screenRows } from '../../../src/firmware/screen.js';

export const FRAME = 29868;
export const BUFFER = 0x4000;

/** ATASCII, with \n for EOL. */
export const bytes = (text) => Uint8Array.from(text.replaceAll('\n', '\x9b'), (character) => character.charCodeAt(0));
export const text = (data) => String.fromCharCode(...data).replaceAll('\x9b', '\n');

export function volume(kind, files, extra = {}) {
  const entries = Object.entries(files).map(([name, file]) =>
    typeof file === 'string' ? { name, bytes: bytes(file) } : { name, ...file, bytes: bytes(file.text) },
  );
  return { kind, description: 'test', files: entries, ...extra };
}

/** The Atari error number that `action` fails with. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof AtariError) return error.code;
    throw error;
  }
  return undefined;
}

export function rig(media = {}) {
  const atari = new Atari();
  const os = new OperatingSystem(atari, media);
  const { cio } = os;
  const { memory } = atari;
  const open = (channel, name, mode, aux2 = 0) => cio.open(channel, bytes(name), mode, aux2);
  const print = (channel, words) => {
    for (const byte of bytes(words)) cio.putByte(channel, byte);
  };
  return {
    atari,
    os,
    cio,
    memory,
    open,
    print,
    word: (address) => memory[address] + 256 * memory[address + 1],
    screen: () => screenRows(memory),
    xio: (command, name) => cio.special(5, command, bytes(name), 0, 0),
    type(keys) {
      for (const key of bytes(keys)) atari.keyboard.type(key);
    },
    input: (channel, length = 255) => text(memory.slice(BUFFER, BUFFER + cio.getRecord(channel, BUFFER, length))),
    read(name, mode = 4) {
      const data = [];
      try {
        open(7, name, mode);
        for (;;) data.push(cio.getByte(7));
      } catch (error) {
        if (error.code === 136) return text(data);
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
    /** A new machine from this one's memory and its snapshot as JSON. */
    resumed() {
      const next = rig(media);
      next.memory.set(memory);
      next.os.restore(JSON.parse(JSON.stringify(os.snapshot())));
      return next;
    },
  };
}
