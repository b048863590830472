/** The sixteen contracts as subjects, with the addresses that a ROM set's layout gives them. */

import type { Span } from '../../parity/spans.js';
import type { Place, Subject, SubjectInput } from '../../parity/subject.js';
import { clobbersOf } from '../routines/clobbers.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { LINK_BLOCK, LINK_ENTRY_BYTES, linkAddress, ROUTINE_NAMES } from '../routines/contracts/contract.js';
import type { Field } from '../routines/contracts/fields.js';
import { CONTRACTS, routineTitle } from '../routines/contracts/index.js';
import type { EntryPoint } from '../routines/engines.js';
import type { Layout } from '../routines/layout.js';
import type { RomSet } from '../routines/rom-set.js';
import { constantSpans, imageOf, usualLoadAddress } from '../routines/rom-set.js';
import { symbolsOf } from '../routines/symbols.js';

const LINK_SPAN: Span = { address: LINK_BLOCK, bytes: LINK_ENTRY_BYTES * ROUTINE_NAMES.length };

/** A variable that the layout does not name is left out: `missingVariables` says if there is one. */
function parameterOf({ name, storage, type: { domain } }: Field, { variables }: Layout): SubjectInput {
  const places = storage.flatMap((part): Place[] => {
    if ('register' in part) return [part];
    const address = variables['pointer' in part ? part.pointer : part.variable];
    if (address === undefined) return [];
    const { bytes } = part;
    return ['pointer' in part ? { pointer: address, bytes } : { address: address + part.start, bytes }];
  });
  return { name, places, domain: domain.kind === 'numbers' ? { least: domain.least, most: domain.most } : undefined };
}

function makeSubject(routine: RoutineName, rom: RomSet, entry: EntryPoint): Subject<RoutineName> {
  const { layout } = rom;
  const { inputs, outputs, cycleLimit } = CONTRACTS[routine];
  const { offset, bytes } = layout.entries[routine];
  return {
    name: routine,
    title: routineTitle(routine),
    image: imageOf(rom),
    entry: linkAddress(routine) + (entry === 'basic' ? 0 : 1),
    convention: entry === 'basic' ? 'usr' : 'jsr',
    inputs: inputs.map((field) => parameterOf(field, layout)),
    outputs: outputs.map((field) => parameterOf(field, layout)),
    scratch: clobbersOf(routine, layout).map((address) => ({ address, bytes: 1 })),
    constants: constantSpans(rom),
    cycleLimit,
    code: { offset, bytes },
    jumps: layout.jumps,
    outsideCode: [LINK_SPAN],
    names: symbolsOf(layout, usualLoadAddress(rom)),
  };
}

/** Each is made once for a ROM set, since lockstep asks at every call. */
const made = new WeakMap<RomSet, Record<EntryPoint, Partial<Record<RoutineName, Subject<RoutineName>>>>>();

export function subjectOf(routine: RoutineName, rom: RomSet, entry: EntryPoint = 'code'): Subject<RoutineName> {
  let subjects = made.get(rom);
  if (!subjects) {
    subjects = { basic: {}, code: {} };
    made.set(rom, subjects);
  }
  subjects[entry][routine] ??= makeSubject(routine, rom, entry);
  return subjects[entry][routine];
}
