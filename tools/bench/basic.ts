/** The BASIC interpreter against atari800 in its turbo mode. */

import { agree, type Bench, fromRoot, node, type Row, race, tanktics, times } from './measure.js';
import { PEERS } from './peers.js';

const WORKLOADS = ['sieve', 'loops', 'strings', 'fractions'];

export async function* basicRows({ rounds }: Bench): AsyncGenerator<Row> {
  for (const name of WORKLOADS) {
    const program = fromRoot(`tools/bench/workloads/${name}.bas`);
    const peers = PEERS.atari800 ? [node(PEERS.atari800, program, '--seconds=20000')] : [];
    const [ours, theirs] = await race(rounds, [tanktics('run', program, '--screen', '--seconds=20000'), ...peers]);
    const work = `BASIC ${name}: atari800 / us`;
    if (theirs) agree(work, ours.stdout, theirs.stdout);
    yield {
      work,
      figures: theirs ? times(theirs, ours) : times(ours),
      ratio: theirs && theirs.seconds / ours.seconds,
      target: { least: 10 },
    };
  }
}
