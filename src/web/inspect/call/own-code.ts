/** Recognises our own block in a machine's memory, wherever it was loaded. */

import { Cpu } from '../../../cpu/cpu.js';
import { OPCODES } from '../../../cpu/opcodes.js';
import { linkTarget } from '../../../tanktics/parity/recording/link-block.js';
import {
  LINK_BLOCK,
  LINK_ENTRY_BYTES,
  ROUTINE_NAMES,
  type RoutineName,
} from '../../../tanktics/routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../../tanktics/routines/reconstruction.generated.js';
import { MAP_BYTES } from '../../../tanktics/routines/terrain.js';
import { Workspace } from '../../../tanktics/routines/workspace.js';
import type { Step } from '../../../trace/events.js';

const { block, layout } = RECONSTRUCTION;

/** Where the block lies, if every link entry leads to our code. The map may be any. */
export function ownLoadAddress(memory: Uint8Array): number | undefined {
  const address = (linkTarget(memory, 'path') ?? 0) - layout.entries.path.offset;
  if (address < 0) return undefined;
  if (ROUTINE_NAMES.some((name) => linkTarget(memory, name) !== address + layout.entries[name].offset))
    return undefined;
  for (let offset = MAP_BYTES; offset < block.length; offset++) {
    if (memory[address + offset] !== block[offset]) return undefined;
  }
  return address;
}

/** Where the block lay, judged by the instructions alone, since a filtered trace has left out its loading. */
export function loadAddressRunBy(steps: readonly Step[]): number | undefined {
  const jump = steps.find(({ pc, bytes }) => routineLinkedAt(pc) && OPCODES[bytes[0]]?.mnemonic === 'JMP');
  const routine = jump && routineLinkedAt(jump.pc);
  if (!routine) return undefined;
  const address = (jump.bytes[1] | (jump.bytes[2] << 8)) - layout.entries[routine].offset;
  const inBlock = steps.filter(({ pc }) => !routineLinkedAt(pc));
  const isOurs = ({ pc, bytes }: Step): boolean => bytes.every((byte, index) => byte === block[pc - address + index]);
  return inBlock.length > 0 && inBlock.every(isOurs) ? address : undefined;
}

/** The routine whose link entry holds an address. */
export function routineLinkedAt(address: number): RoutineName | undefined {
  return ROUTINE_NAMES[Math.floor((address - LINK_BLOCK) / LINK_ENTRY_BYTES)];
}

/** The routine of ours that a call to `address` reaches. */
export function ownRoutine(memory: Uint8Array, address: number): RoutineName | undefined {
  const routine = routineLinkedAt(address);
  return routine && ownLoadAddress(memory) !== undefined ? routine : undefined;
}

/** Our variables by name, in memory that belongs to no CPU. */
export function workspaceOver(memory: Uint8Array): Workspace {
  return new Workspace(new Cpu(memory), layout);
}
