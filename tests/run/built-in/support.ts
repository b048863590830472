import { openMedium } from '../../../src/media/open-medium.js';
import { writeAtr } from '../../../src/media/write-disk.js';
import { bootRun } from '../../../src/run/start-run.js';
import { textFile } from '../../support/runs.js';

export const FRAME = 29_868;

export const rowsOf = (run) => run.screen.map((row) => row.trim()).filter(Boolean);
export const bootListing = (lines, options = {}) => bootRun(openMedium(textFile('', lines).bytes, 'T.LST'), options);
export const diskOf = (...files) => openMedium(writeAtr(files), 'disk.atr');
export const pokes = (address, bytes) =>
  `FOR I=0 TO ${bytes.length - 1}:READ B:POKE ${address}+I,B:NEXT I:DATA ${bytes}`;

/** The status and the rows at which it rests, after these keys. */
export function restOf(run, keys = '') {
  run.type(keys);
  return [run.runToRest(30), ...rowsOf(run)];
}
