/** Four programs of our own that keep the machine as busy as real games do. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../rom/dasm.js';
import { fromRoot } from './measure.js';

export const GAME_PROGRAMS: readonly string[] = ['scrolling', 'collisions', 'music', 'thinking'];
/** Where each leaves a sum of its work, and then a 1. */
export const GAME_RESULT: readonly [number, number] = [0x0600, 0x0603];

const ORIGIN = 0x2000;
const RUN_ADDRESS = 0x02e0;

const word = (value: number): number[] => [value & 0xff, value >> 8];

/** Gives the path of an XEX. */
export function buildGameProgram(name: string, folder: string): string {
  const source = ['game-frame', name].map((part) =>
    readFileSync(fromRoot(`tools/bench/workloads/${part}.asm`), 'utf8'),
  );
  const [{ bytes }] = assemble(` processor 6502\n org ${ORIGIN}\n${source.join('\n')}`).segments;
  const path = join(folder, `${name}.xex`);
  const code = [...word(ORIGIN), ...word(ORIGIN + bytes.length - 1), ...bytes];
  writeFileSync(
    path,
    Uint8Array.of(...word(0xffff), ...code, ...word(RUN_ADDRESS), ...word(RUN_ADDRESS + 1), ...word(ORIGIN)),
  );
  return path;
}
