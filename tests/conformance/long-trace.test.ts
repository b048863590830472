import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BIN, scratchFolder } from '../support/cli.js';
import { bytesOf, LOOP } from '../trace/recording.js';

it('writes, filters and diffs a trace that its heap could not hold, through a pipe that starts late', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'loop.bin'), Uint8Array.from(bytesOf(LOOP)));
  const small = `"${process.execPath}" --max-old-space-size=24 "${BIN}"`;
  const script = [
    `${small} exec loop.bin --load 0x600 --max-cycles 1500000 --trace a.jsonl >/dev/null`,
    `${small} trace-show a.jsonl | { sleep 1; ${small} trace-diff /dev/stdin a.jsonl; }`,
    `${small} trace-show a.jsonl | head -1`,
  ];
  const { status, stdout } = spawnSync('sh', ['-ec', script.join('\n')], { cwd, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: 'The traces agree: 350,000 instructions.\ntanktics trace 1\n',
  });
});
