import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { refusal, scratchFolder, tanktics } from '../support/cli.js';
import { romFolder } from '../support/rom-sets.js';

const RIGHT = "m.set('A', ((m.get('A') + 2) % 6) + 1);";
const reverse = (more = '') => `export function reverse(m) { ${RIGHT} ${more} }`;

function withPort(text, words) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'port.mjs'), text);
  return tanktics(`${words} --port port.mjs`, { cwd });
}

describe.each(['verify reverse --cases 9 --jobs 1', 'verify reverse --cases 9 --jobs 2', 'call reverse direction=1'])(
  '%s',
  (words) => {
    it.each([
      ['exits, and catches the refusal', reverse('try { process.exit(0); } catch {}'), /called process.exit\(0\)/],
      ['exits later', reverse('queueMicrotask(() => process.exit(0));'), /outside a call: it called process.exit/],
      ['leaves a rejection', reverse('Promise.reject(new Error("late"));'), /outside a call: late/],
    ])('fails a port that %s', (_, text, cause) => {
      const { status, stdout, stderr } = withPort(text, words);
      expect(stdout + stderr).toMatch(cause);
      expect(stderr).not.toMatch(/^ +at /m);
      expect(status).toBe(1);
    });

    it('ends cleanly after a port that leaves timers, prints and sets the exit status', () => {
      const untidy = 'setInterval(() => {}, 1000); process.stdout.write("!"); process.exitCode = 7;';
      const text = `${untidy} await new Promise((done) => setTimeout(done, 5)); ${reverse(untidy)}`;
      const { status, stdout } = withPort(text, `${words} --json`);
      expect(JSON.parse(stdout)).toBeTypeOf('object');
      expect(status).toBe(0);
    });
  },
);

it.each([
  ['await new Promise(() => {});', /port.mjs failed while loading: a top-level await never settles/],
  ['process.exit(0);', /port.mjs failed while loading: it called process.exit\(0\)/],
])('fails a port that begins %s', (start, cause) => {
  expect(withPort(`${start} ${reverse()}`, 'verify reverse')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});

it('names in the row what a proof did not walk', () => {
  expect(withPort(reverse(), 'verify reverse --exhaustive --jobs 1').stdout).toMatch(
    /reverse +proved .*\(sampled: load address, stack pointer; fixed: decimal mode off\)/,
  );
});

describe('a bad layout', () => {
  function folderWith(change) {
    const folder = romFolder(RECONSTRUCTION);
    const layout = JSON.parse(readFileSync(join(folder, 'layout.json'), 'utf8'));
    change(layout);
    writeFileSync(join(folder, 'layout.json'), JSON.stringify(layout));
    return folder;
  }

  it('is refused by every command alike', () => {
    const folder = folderWith((layout) => Object.assign(layout.tables.rowStep, { bytes: 65535 }));
    const commands = ['verify step', 'verify --games 1', 'call step at=A1 direction=1', 'play --auto'];
    const messages = new Set(commands.map((words) => refusal(`${words} --rom ${folder}`)));
    expect([...messages]).toEqual([expect.stringMatching(/rowStep \(\$06D7, 65535 bytes\) past the end of RAM/)]);
  });

  it.each([
    [{ direction: '$0604' }, /atColumn .* over direction, but step takes both/],
    [{ ground: '$9A00' }, /ground .* over the block, which is loaded at \$9900/],
  ])('with %o is refused', (variables, cause) => {
    const folder = folderWith((layout) => Object.assign(layout.variables, variables));
    expect(refusal(`verify step --exhaustive --rom ${folder}`)).toMatch(cause);
  });
});
