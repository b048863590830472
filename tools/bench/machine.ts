/** The whole machine against atari800 in its turbo mode. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGameProgram, GAME_PROGRAMS, GAME_RESULT } from './game-programs.js';
import { agree, type Bench, fromRoot, node, type Row, race, tanktics, times } from './measure.js';
import { PEERS } from './peers.js';

const FRAMES = '36000';

export async function* machineRows({ folder, rounds }: Bench): AsyncGenerator<Row> {
  const outputsOf = (who: string, picture: string): string[] => [
    '--frames',
    FRAMES,
    picture,
    join(folder, `${who}.png`),
    '--dump',
    join(folder, who),
  ];
  const resultOf = (who: string): string =>
    readFileSync(join(folder, who))
      .subarray(...GAME_RESULT)
      .join();
  for (const name of GAME_PROGRAMS) {
    const program = buildGameProgram(name, folder);
    const [lastDrawn, allDrawn, theirs] = await race(rounds, [
      tanktics('run', program, ...outputsOf('ours', '--screenshot')),
      node(fromRoot('tools/bench/every-frame.js'), program, FRAMES, ...GAME_RESULT.map(String)),
      ...(PEERS.wholeAtari800 ? [node(PEERS.wholeAtari800, program, ...outputsOf('theirs', '--picture'))] : []),
    ]);
    agree(`${name} has finished its sum`, resultOf('ours').endsWith(',1'), true);
    agree(`${name}, drawn`, allDrawn.stdout.trim(), resultOf('ours'));
    if (theirs) agree(name, resultOf('ours'), resultOf('theirs'));
    for (const [what, ours, least] of [
      ['the last frame drawn', lastDrawn, 1],
      ['every frame, with sound', allDrawn, 0.5],
    ] as const) {
      yield {
        work: `${name}, ${what}: atari800 / us`,
        figures: theirs ? times(theirs, ours) : times(ours),
        ratio: theirs && theirs.seconds / ours.seconds,
        target: { least },
      };
    }
  }
}
