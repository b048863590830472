/** What share of a recorded routine's code its cases ran, callees included. */

import { formatInstruction } from '../../cpu/disassemble.js';
import { formatAddress } from '../../input/numbers.js';
import { describeAddress, type NamedSpan, nameOf } from '../names.js';
import type { Coverage } from '../verify/coverage.js';
import type { CaseRunner } from './case-runner.js';

export function codeCoverageOf({ map, feedback, routine }: CaseRunner, names: readonly NamedSpan[]): Coverage {
  const uncovered: string[] = [];
  const counts = { run: 0, ways: 0, taken: 0 };
  let unrunSince: number | undefined;
  for (const [site, instruction] of map.instructions.entries()) {
    const { address, opcode } = instruction;
    const ways = [false, true].filter((isTaken) => feedback.hasTaken(site, isTaken));
    const isFork = opcode.mode === 'relative' && !routine.code.oneWayBranches.has(address);
    counts.run += Math.min(1, ways.length);
    counts.ways += isFork ? 2 : 0;
    counts.taken += isFork ? ways.length : 0;
    if (ways.length === 0) {
      if (unrunSince === undefined) uncovered.push('');
      unrunSince ??= address;
      const last = unrunSince === address ? '' : ` to ${formatAddress(address)}`;
      uncovered[uncovered.length - 1] = `${describeAddress(unrunSince, names)}${last} never ran`;
      continue;
    }
    unrunSince = undefined;
    if (!isFork || ways.length === 2) continue;
    const text = formatInstruction(instruction, (target) => nameOf(names, target));
    uncovered.push(`${describeAddress(address, names)} ${text} ${ways[0] ? 'always' : 'never'} branched`);
  }
  return {
    instructionCoverage: counts.run / Math.max(1, map.instructions.length),
    branchCoverage: counts.ways === 0 ? 1 : counts.taken / counts.ways,
    uncovered,
  };
}
