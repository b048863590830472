import { openVolume } from '../../../src/media/open.js';
import { readCalls } from '../../../src/parity/recording/reader.js';
import { startRun } from '../../../src/run/start-run.js';
import { verifyCalls } from '../../../src/tanktics/parity/recording/verify-calls.js';
import { recordRun } from '../../support/recording.js';

export const encode = (text) => new TextEncoder().encode(text);

export const volumeOf = (listing) => openVolume(encode(listing), 'test.lst');

/** The text of a recording. */
export const record = (volume, keys = '', seconds = 600) => recordRun(startRun(volume), { keys, seconds }).text;

export const callsIn = (text) => [...readCalls([encode(text)])];

export const replay = (text, port, rom?) => verifyCalls(callsIn(text), { port, rom });

/** BASIC lines that POKE bytes from DATA. They are numbered from `line`, and the DATA from 20 times that. */
export function pokeLines(line, address, bytes) {
  const data = Array.from({ length: Math.ceil(bytes.length / 24) }, (_, row) => {
    return `${20 * line + row} DATA ${[...bytes].slice(24 * row, 24 * row + 24).join(',')}`;
  });
  const loop = `FOR I=0 TO ${bytes.length - 1}:READ B:POKE ${address}+I,B:NEXT I`;
  return [`${line} RESTORE ${20 * line}:${loop}`, ...data].join('\n');
}
