import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BIN, json, refusal, scratchFolder, tanktics } from '../support/cli.js';

const COUNTER = `10 FOR I=0 TO 4:READ B:POKE 1536+I,B:NEXT I
20 DATA 104,238,64,6,96
30 FOR I=1 TO 3:X=USR(1536):NEXT I
`;

function folder(listing = COUNTER) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'p.lst'), listing);
  return cwd;
}

it('reports each stop as JSON, and dumps and traces up to the last', () => {
  const cwd = folder();
  const commands = 'break line 30; continue; watch $0640; continue; continue; reverse-continue; step; reverse-step';
  const { stops } = json(['debug', 'p.lst', '--commands', commands, '--dump', 'd.bin', '--trace', 't.txt'], { cwd });
  expect(stops.map(({ reason, line, by }) => [reason, line, by])).toEqual([
    ['breakpoint', 30, null],
    ...Array(3).fill(['watchpoint', 30, 0x601]),
    ...Array(2).fill(['step', 30, null]),
  ]);
  expect([stops[3], stops[5].cycle, stops[5].pc]).toEqual([stops[1], stops[1].cycle, 0x604]);
  expect(readFileSync(join(cwd, 'd.bin'))[0x640]).toBe(1);
  expect(readFileSync(join(cwd, 't.txt'), 'utf8').match(/INC \$0640/g)).toHaveLength(1);
});

it('refuses a script with a mistyped command, but a pipe goes on', () => {
  const cwd = folder();
  expect(refusal(['debug', 'p.lst', '--commands', 'continue; pirnt I'], { cwd })).toContain('Did you mean print?');
  const { status, stdout, stderr } = tanktics('debug p.lst', {
    cwd,
    input: '\uFEFFcontinue # to the end\r\npirnt I\r\n\r\nprint I',
  });
  expect([status, stdout, stderr]).toEqual([
    2,
    expect.stringMatching(/\n4\n$/),
    expect.stringContaining('Did you mean print?'),
  ]);
});

it('lets Ctrl-C stop the program and not the debugger', async () => {
  const child = spawn(process.execPath, [BIN, 'debug', 'p.lst', '--seconds', '1e8'], {
    cwd: folder('10 N=N+1:GOTO 10\n'),
  });
  let output = '';
  const interrupts = setInterval(
    () => output.includes('PC=') && !output.includes('Stopped.') && child.kill('SIGINT'),
    300,
  );
  child.stdout.on('data', (text) => {
    output += text;
  });
  child.stdin.end('registers\ncontinue\nprint N > 0\n');
  const [status] = await once(child, 'close').finally(() => clearInterval(interrupts));
  expect([status, output]).toEqual([0, expect.stringMatching(/Stopped\.\n.*\n1\n$/)]);
});
