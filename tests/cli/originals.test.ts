import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { json, ROOT, scratchFolder, tanktics } from '../support/cli.js';

const RECORDING = join(ROOT, 'fixtures/formats/v1.calls.jsonl');
const RIGHT_PORT = join(ROOT, 'examples/checksum-port.ts');

describe('verify --calls', () => {
  it('takes code in a string through record, a wrong port and a right one', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'wrong.ts'), readFileSync(RIGHT_PORT, 'utf8').replace('255 - sum', '256 - sum'));
    expect(tanktics(['run', join(ROOT, 'examples/checksum.lst'), '--record', 'calls'], { cwd }).status).toBe(0);

    const wrong = tanktics('verify --calls calls --port wrong.ts', { cwd });
    expect(wrong.status).toBe(1);
    expect(wrong.stdout).toMatch(/Call 1, USR\(\d+,\d+,3\) in line 50, differs\n.*\n {2}\$0600 +\$00 +\$44 +\$45\n/);
    const right = json(['verify', '--calls', 'calls', '--port', RIGHT_PORT], { cwd });
    expect(right.addresses).toMatchObject([{ status: 'agreed', calls: 3 }]);
  });

  it('fails an endless loop, and does not pass a port with no function', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'endless.mjs'), 'export function usr() { for (;;); }');
    writeFileSync(join(cwd, 'other.mjs'), 'export function usr1() {}');
    const verify = (port) => tanktics(['verify', '--calls', RECORDING, '--port', port], { cwd });
    expect(verify('endless.mjs')).toMatchObject({ status: 1, stdout: expect.stringContaining('did not return') });
    expect(verify('other.mjs')).toMatchObject({ status: 2, stdout: expect.stringContaining('3 unchecked') });
  });
});
