import { readFileSync } from 'node:fs';
import { openMedium } from '../../../src/media/open-medium.js';
import { writeAtr } from '../../../src/media/write-disk.js';
import { bootRun } from '../../../src/run/start-run.js';
import { assemble } from '../../../tools/rom/dasm.js';

export const FRAME = 262 * 114;
export const SCREEN = 0x2000;

export const TINY_OS = new Uint8Array(0x2800);
for (const { address, bytes } of assemble(readFileSync(new URL('tiny-os.asm', import.meta.url), 'utf8')).segments) {
  TINY_OS.set(bytes, address - 0xd800);
}

/** Its one file lies in sector 4. */
export function tinyDisk() {
  return openMedium(writeAtr([{ name: 'KEYS.DAT', bytes: Uint8Array.of(0xff, 0xfe) }]), 'tiny.atr');
}

export function bootTiny(keys = '', options = {}, medium = tinyDisk()) {
  const run = bootRun(medium, { os: TINY_OS, ...options });
  run.setDrawing(true);
  run.type(keys);
  return run;
}
