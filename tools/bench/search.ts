/** How fast the search makes and judges cases, on a routine of about 200 cycles with its lifted port. */

import { join } from 'node:path';
import { agree, type Bench, fromRoot, type Row, race, tanktics, times } from './measure.js';

const CASES = 200_000;

export async function* searchRows({ folder, rounds }: Bench): AsyncGenerator<Row> {
  const [calls, port] = [join(folder, 'calls.jsonl'), join(folder, 'port.ts')];
  await tanktics('run', fromRoot('tools/bench/workloads/multiply.bas'), '--record', calls)();
  await tanktics('lift', '--calls', calls, '--out', port)();
  const [run] = await race(rounds, [
    tanktics('verify', '--calls', calls, '--port', port, `--cases=${CASES}`, '--json'),
  ]);
  const [{ cases, setAside, cycles }] = JSON.parse(run.stdout).addresses;
  agree('the cases judged', `${cases} ${JSON.stringify(setAside)}`, `${CASES} {}`);
  yield {
    work: `verify --calls, ${cycles.least}-${cycles.most} cycles a call: thousands of cases a second`,
    figures: times(run),
    ratio: CASES / run.seconds / 1000,
    target: { least: 20 },
  };
}
