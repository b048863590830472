/** Finds the peers. None is a dependency of the package; docs/performance.md says how to install them. */

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fromRoot } from './measure.js';

function firstThatExists(...paths: string[]): string | undefined {
  return paths.find((path) => existsSync(path));
}

export function onPath(name: string): string | undefined {
  return firstThatExists(...(process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
}

export const PEERS: Readonly<Record<'sim65' | 'jsbeeb' | 'atari800' | 'wholeAtari800', string | undefined>> = {
  sim65: onPath('sim65'),
  jsbeeb: firstThatExists(join(homedir(), '.cache/tanktics-peers/node_modules/jsbeeb/src/fake6502.js')),
  atari800: firstThatExists(fromRoot('../shared/tools/peer-atari')),
  wholeAtari800: firstThatExists(fromRoot('../shared/tools/peer-machine')),
};
