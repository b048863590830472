/** All the code that can run from a routine's entry, from the memory around it and what its calls were seen to do. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import type { Instruction } from '../../cpu/disassemble.js';
import type { CallKind } from '../recording/call.js';
import { serviceNameAt } from '../recording/service-names.js';
import { addressesIn } from '../spans.js';
import type { CodeView } from './flow/code-view.js';
import { Explorer } from './flow/explorer.js';
import type { Findings } from './flow/findings.js';
import type { RoutineCode } from './recorded-routine.js';

function bytesOf(instructions: Iterable<Instruction>): Set<number> {
  const bytes = new Set<number>();
  for (const { address, opcode } of instructions) {
    for (const byte of addressesIn({ address, bytes: opcode.length })) bytes.add(byte);
  }
  return bytes;
}

/** The address that an instruction writes, if that is always the same one. */
export function fixedStoreOf({ opcode: { access, mode }, operand }: Instruction): number | undefined {
  const isStore = access === 'write' || access === 'modify';
  return isStore && (mode === 'absolute' || mode === 'zeroPage') ? operand : undefined;
}

function exploreOnce(view: CodeView, entry: number, kind: CallKind): Findings {
  const explorer = new Explorer(view);
  explorer.explore(entry, kind === 'jsr' ? 0 : undefined);
  // Whatever ran is code, even if no path to it was understood.
  for (const address of view.ran.keys()) {
    if (!explorer.findings.instructions.has(address)) explorer.explore(address, undefined);
  }
  return explorer.findings;
}

function byAddress<Value>(entries: Iterable<readonly [number, Value]>): Map<number, Value> {
  return new Map([...entries].sort(([first], [second]) => first - second));
}

function serviceNamesOf(view: CodeView, entries: ReadonlySet<number>): Map<number, string> {
  if (entries.size === 0) return new Map();
  const memory = view.memory.copyTo(new Uint8Array(MEMORY_SIZE));
  return byAddress([...entries].map((entry) => [entry, view.serviceNames.get(entry) ?? serviceNameAt(memory, entry)]));
}

export function exploreCode(view: CodeView, entry: number, kind: CallKind): RoutineCode {
  const findings = exploreOnce(view, entry, kind);
  const { instructions, computedTargets, resumesAt, oneWayBranches, indexes } = findings;
  const alternatives = new Map([...view.ran].filter(([, ran]) => ran.length > 1));
  const bytes = bytesOf([...instructions.values(), ...[...alternatives.values()].flat()]);
  // A store that never ran may still change the code, and then less is known of it than was thought.
  const patched = new Set(
    [...instructions.values()]
      .flatMap((instruction) => fixedStoreOf(instruction) ?? [])
      .filter((address) => bytes.has(address) && !view.changes(address)),
  );
  if (patched.size > 0) {
    return exploreCode({ ...view, changes: (address) => patched.has(address) || view.changes(address) }, entry, kind);
  }
  return {
    instructions: byAddress(instructions),
    alternatives,
    computedTargets,
    resumesAt,
    callees: [...findings.callees].sort((first, second) => first - second),
    services: serviceNamesOf(view, findings.systemEntries),
    modified: new Set([...bytes].filter((address) => view.changes(address))),
    oneWayBranches,
    indexes,
    deadEnds: byAddress([...findings.deadEnds].filter(([address]) => !instructions.has(address))),
  };
}
