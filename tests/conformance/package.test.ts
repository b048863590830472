import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ROOT } from '../support/cli.js';
import { expectExamplesToWork } from '../support/user-project.js';
import { startServer } from '../support/web-server.js';

const LONG = { timeout: 300_000 };
const work = mkdtempSync(join(tmpdir(), 'tanktics-package-'));
const repository = join(work, 'repository');
// What `npm test` leaves in the environment would point these installs at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix|command)/.test(name)),
);

async function run(cwd, program, ...words) {
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

const PROGRAM = `
import { assertParity, ENGINES, Game, type RoutineMemory } from 'tanktics';

const reverse = (memory: RoutineMemory): void => memory.set('A', ((memory.get('A') + 2) % 6) + 1);
assertParity({ port: { reverse }, routines: ['reverse'], exhaustive: true });
const game = new Game({ seed: 1, engine: ENGINES.lockstep });
game.type('1131');
// @ts-expect-error: this would pass if the types were missing.
const wrong: string = game.view.turn;
console.log(wrong);
`;

beforeAll(async () => {
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listed.split('\0').filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, path), join(repository, path));
  await run(repository, 'git', 'init', '-q');
  await run(repository, 'git', 'add', '-A');
  await run(
    repository,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-qm',
    'A copy to install from',
  );
  symlinkSync(join(ROOT, 'node_modules'), join(repository, 'node_modules'));
  await run(repository, 'npm', 'pack', '--pack-destination', work);
}, LONG.timeout);

afterAll(() => rmSync(work, { recursive: true, force: true }));

const tarball = () =>
  join(
    work,
    readdirSync(work).find((name) => name.endsWith('.tgz')),
  );

it('packs only what users need', async () => {
  const paths = (await run(work, 'tar', 'tzf', tarball())).trim().split('\n');
  const tops = new Set(paths.map((path) => path.split('/')[1]));
  expect([...tops].sort()).toEqual([
    'LICENSE',
    'README.md',
    'bin',
    'disasm',
    'dist',
    'docs',
    'examples',
    'package.json',
    'roms',
  ]);
  expect(paths.filter((path) => /\.(map|test\.\w+|tsbuildinfo)$/.test(path))).toEqual([]);
});

describe.each([
  ['the tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(repository)}`],
])('installed from %s', (name, source) => {
  it('runs demo, verify, export and web, and is a typed library', LONG, async () => {
    const home = join(work, name);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
    await run(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source());
    const bin = join(home, 'node_modules/.bin/tanktics');

    expect(await run(home, bin, 'demo')).toMatch(/1083 +scroll/);
    expect(await run(home, bin, 'verify', '--cases', '20')).toContain('16 of 16 agree');
    expect(await run(home, bin, 'verify', '--port', 'node_modules/tanktics/examples/port.ts')).toContain(
      '3 of 16 agree',
    );
    await run(home, bin, 'export', '--out', 'atari');
    expectExamplesToWork(home);
    expect(await run(home, bin, 'run', 'atari/tanktics.atr', '--keys', '', '--screen')).toContain('SCENARIO (1-5)?');
    const server = await startServer(bin);
    const page = await fetch(server.url)
      .then((response) => response.text())
      .finally(() => server.stop());
    expect(page).toContain('<title>TANKTICS');

    writeFileSync(join(home, 'program.ts'), PROGRAM);
    await run(
      home,
      join(ROOT, 'node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'program.ts',
    );
    expect(await run(home, process.execPath, 'program.js')).toBe('1\n');
  });
});
