/** The implementations that the tests in this folder hold to the truth. */

import { Cpu } from '../../../../src/cpu/cpu.js';
import { ROUTINE_NAMES, type RoutineName } from '../../../../src/tanktics/routines/contracts/contract.js';
import { runEmulated } from '../../../../src/tanktics/routines/engines.js';
import type { Layout } from '../../../../src/tanktics/routines/layout.js';
import { NATIVE_ROUTINES } from '../../../../src/tanktics/routines/native/index.js';
import { RECONSTRUCTION } from '../../../../src/tanktics/routines/reconstruction.generated.js';
import { createRig, loadBlock } from '../../../../src/tanktics/routines/rom-set.js';
import { VARIABLE_BYTES, VARIABLES } from '../../../../src/tanktics/routines/variables.js';
import { Workspace } from '../../../../src/tanktics/routines/workspace.js';

/** `mapPointer` and `screenPointer` are already valid. */
export interface Bench {
  readonly memory: Workspace;
  run(routine: RoutineName): void;
}

export interface Subject {
  readonly name: string;
  setUp(): Bench;
}

const FIRST_VARIABLE = 0x2000;
// Neither begins a page, so that both cross into the next.
const POINTERS = { mapPointer: 0x30f1, screenPointer: 0x9c40 } as const;

/** Unlike any ROM set's, which shows that the natives know no addresses. */
function packedLayout(): Layout {
  const variables = {};
  let address = FIRST_VARIABLE;
  for (const name of VARIABLES) {
    variables[name] = address;
    address += VARIABLE_BYTES[name];
  }
  const entries = Object.fromEntries(ROUTINE_NAMES.map((name) => [name, { offset: 0, bytes: 0, temporaries: {} }]));
  return { name: 'packed', entries: entries as Layout['entries'], variables, tables: {}, files: {}, jumps: [] };
}

export const NATIVE: Subject = {
  name: 'native',
  setUp(): Bench {
    const memory = new Workspace(new Cpu(), packedLayout());
    for (const pointer of ['mapPointer', 'screenPointer'] as const) {
      memory.set(pointer, POINTERS[pointer]);
      memory.set(pointer, POINTERS[pointer] >> 8, 1);
    }
    return { memory, run: (routine) => NATIVE_ROUTINES[routine](memory) };
  },
};

const EMULATED: Subject = {
  name: 'emulated',
  setUp(): Bench {
    const rig = createRig(RECONSTRUCTION);
    loadBlock(rig, POINTERS.mapPointer);
    return { memory: rig.workspace, run: (routine) => runEmulated(rig, routine, 'code') };
  },
};

export const ENGINES: readonly Subject[] = [NATIVE, EMULATED];
