/** The 6502 core against sim65 and jsbeeb. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assemble } from '../rom/dasm.js';
import { agree, type Bench, command, fromRoot, node, type Row, race, tanktics, times } from './measure.js';
import { PEERS } from './peers.js';

const WORKLOADS = ['sieve-crc', 'sort-multiply'];
const ORIGIN = 0x0200;
/** sim65 exits with the accumulator when it gets here. */
const EXIT = 0xfff9;
/** Its mark, version 2, a plain 6502, a zero-page byte that we do not use, the load address and the start. */
const SIM65_HEADER = [...Buffer.from('sim65'), 2, 0, 0, ORIGIN & 0xff, ORIGIN >> 8, ORIGIN & 0xff, ORIGIN >> 8];
const LEAST_CYCLES = 500_000_000;

export async function* coreRows({ folder, rounds }: Bench): AsyncGenerator<Row> {
  for (const name of WORKLOADS) {
    const source = readFileSync(fromRoot(`tools/bench/workloads/${name}.asm`), 'utf8');
    const [{ bytes }] = assemble(` processor 6502\nEXIT = ${EXIT}\n org ${ORIGIN}\n${source}`).segments;
    const [raw, withHeader] = [join(folder, `${name}.bin`), join(folder, `${name}.sim`)];
    writeFileSync(raw, bytes);
    writeFileSync(withHeader, Uint8Array.of(...SIM65_HEADER, ...bytes));

    const peers = [
      { peer: 'sim65', least: 2, run: PEERS.sim65 && command(PEERS.sim65, withHeader) },
      {
        peer: 'jsbeeb',
        least: 4,
        run: PEERS.jsbeeb && node(fromRoot('tools/bench/on-jsbeeb.js'), PEERS.jsbeeb, raw, `${ORIGIN}`, `${EXIT}`),
      },
    ];
    const exec = tanktics('exec', raw, `--load=${ORIGIN}`, `--start=${ORIGIN}`, `--until=${EXIT}`, '--json');
    const [ours, ...others] = await race(rounds, [exec, ...peers.flatMap(({ run }) => run || [])]);
    const { a, cycles } = JSON.parse(ours.stdout);
    if (cycles < LEAST_CYCLES) throw new Error(`${name} runs only ${cycles} cycles`);
    for (const { peer, least, run } of peers) {
      const work = `${name}, ${Math.round(cycles / 1e6)}M cycles: ${peer} / us`;
      const theirs = run ? others.shift() : undefined;
      if (theirs) agree(work, a, peer === 'sim65' ? theirs.status : Number(theirs.stdout));
      yield {
        work,
        figures: theirs ? times(theirs, ours) : times(ours),
        ratio: theirs && theirs.seconds / ours.seconds,
        target: { least },
      };
    }
  }
}
