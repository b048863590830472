import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { diffTraces } from '../../src/trace/diff.js';
import { ROOT, scratchFolder } from '../support/cli.js';
import { bootOnPeer } from '../support/peer.js';
import { bytesOf, LOOP, parsed, record } from '../trace/recording.js';

const { EMULATOR } = createRequire(import.meta.url)(join(ROOT, '../shared/tools/atari800.js'));

it("agrees with the history that atari800's monitor prints", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'loop.xex'), Uint8Array.from(bytesOf(`FF FF 00 06 0E 06 ${LOOP} E0 02 E1 02 00 06`)));
  const memory = readFileSync(await bootOnPeer(cwd, 'loop.xex', 0x603));
  expect([...memory.subarray(0x600, 0x60f)]).toEqual(bytesOf(LOOP));
  const words = '-config atari800.cfg -nobasic -nosound -no-video-accel -turbo -bpc 603 loop.xex'.split(' ');
  const env = { ...process.env, SDL_VIDEODRIVER: 'dummy' };
  const capture = execFileSync(EMULATOR, words, { cwd, env, input: 'HISTORY\nD 600\nQUIT\n', timeout: 60_000 });
  const report = diffTraces(record(LOOP, 7), parsed(capture), { context: 0, from: 0x600 });
  expect(report).toMatchObject({ result: 'same', matched: 7 });
});
