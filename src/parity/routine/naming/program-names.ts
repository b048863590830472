/** Names a program's variables by what they are used for, and its routines and subroutines by how they are entered. */

import { hexDigits } from '../../../input/numbers.js';
import type { NamedSpan } from '../../names.js';
import type { ContractSources } from '../contract/contract.js';
import type { ProgramVariable, StudiedRoutine } from '../contract/variables.js';
import { addressAfter } from '../flow/code-view.js';
import type { RoutineCode } from '../recorded-routine.js';
import type { Namer } from './namer.js';

function roleOf(variable: ProgramVariable, users: readonly ContractSources[]): string {
  const { address, shape } = variable;
  if (users.some(({ code }) => code.modified.has(address))) return 'operand';
  if (shape === 'bytes') return users.every(({ roles }) => roles.tables.has(variable)) ? 'table' : 'array';
  const mnemonics = new Set<string>();
  for (const { code } of users) {
    for (const { opcode, operand } of code.instructions.values()) {
      if (operand === address && opcode.mode !== 'immediate') mnemonics.add(opcode.mnemonic);
    }
  }
  if (shape === 'pointer') return mnemonics.has('JMP') ? 'vector' : pointerRoleOf(address, users);
  if (mnemonics.has('INC') || mnemonics.has('DEC')) return 'counter';
  return shape === 'byte' && users.every(({ scratch }) => scratch.has(variable)) ? 'temp' : shape;
}

function pointerRoleOf(address: number, users: readonly ContractSources[]): string {
  const uses = users.flatMap(({ use }) => use.pointed.get(address) ?? []);
  const [reads, writes] = [uses.some(({ reads }) => reads.size > 0), uses.some(({ writes }) => writes.size > 0)];
  if (reads === writes) return 'pointer';
  return reads ? 'source' : 'destination';
}

/** Single values come before arrays, and short arrays before long ones. */
export function nameVariables(routines: readonly ContractSources[], namer: Namer): Map<ProgramVariable, string> {
  const users = new Map<ProgramVariable, ContractSources[]>();
  for (const routine of routines) {
    for (const variable of new Set([...routine.roles.read, ...routine.roles.written])) {
      users.set(variable, [...(users.get(variable) ?? []), routine]);
    }
  }
  const inOrder = [...users].sort(([a], [b]) => a.bytes - b.bytes || a.address - b.address);
  return new Map(
    inOrder.map(([variable, all]) => [
      variable,
      variable.declared?.name ?? namer.forData(variable.address, roleOf(variable, all)),
    ]),
  );
}

/** As far as its instructions follow one another, up to the next entry. */
function extentFrom(address: number, code: RoutineCode, entries: ReadonlySet<number>): number {
  let end = address;
  for (let next = code.instructions.get(end); next; next = entries.has(end) ? undefined : code.instructions.get(end)) {
    if (addressAfter(next) < end) break;
    end = addressAfter(next);
  }
  return Math.max(1, end - address);
}

/** The routines in their order, and then the subroutines that they call and that were not recorded themselves. */
export function nameCode(routines: readonly StudiedRoutine[], namer: Namer): NamedSpan[] {
  const entries = new Set(routines.flatMap(({ evidence, code }) => [evidence.first.address, ...code.callees]));
  const named = new Set<number>();
  const name = (address: number, madeUp: string, code: RoutineCode): NamedSpan => ({
    name: namer.forCode(address, madeUp, named.size < named.add(address).size),
    address,
    bytes: extentFrom(address, code, entries),
  });
  return [
    ...routines.map(({ evidence: { first }, code }) =>
      name(first.address, `${first.state.kind}${first.address}`, code),
    ),
    ...routines.flatMap(({ code }) =>
      code.callees.flatMap((callee) => (named.has(callee) ? [] : name(callee, `sub${hexDigits(callee, 4)}`, code))),
    ),
  ];
}
