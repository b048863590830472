/** docs/routines.md, written from the contracts and the ROM set's layout. */

import { formatAddress } from '../src/input/numbers.js';
import { usualInput } from '../src/tanktics/parity/case.js';
import { parametersOf } from '../src/tanktics/routines/clobbers.js';
import { linkAddress, ROUTINE_NAMES, type RoutineName } from '../src/tanktics/routines/contracts/contract.js';
import { FIELDS, type Field, type Storage } from '../src/tanktics/routines/contracts/fields.js';
import { CONTRACTS, routineTitle } from '../src/tanktics/routines/contracts/index.js';
import type { RomSet } from '../src/tanktics/routines/rom-set.js';
import { VARIABLE_BYTES } from '../src/tanktics/routines/variables.js';
import { assembleRomSet } from './rom/assemble-rom-set.js';

function table(heading: string[], rows: (string | number)[][]): string {
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function list(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(', ');
}

function place(storage: Storage, { layout }: RomSet): string {
  if ('register' in storage) return `register \`${storage.register}\``;
  if ('pointer' in storage)
    return `${storage.bytes} bytes at \`${storage.pointer}\` (${formatAddress(layout.variables[storage.pointer] ?? 0)})`;
  const { variable, start, bytes } = storage;
  const range = VARIABLE_BYTES[variable] > 1 ? `[${start}-${start + bytes - 1}]` : '';
  return `\`${variable}${range}\` (${formatAddress((layout.variables[variable] ?? 0) + start)})`;
}

function fieldRow(field: Field, rom: RomSet): string[] {
  const isInput = ROUTINE_NAMES.some((name) => CONTRACTS[name].inputs.includes(field));
  const usual = isInput ? usualInput(field, rom) : undefined;
  const shown = field === FIELDS.map ? "the ROM set's" : usual && `\`${field.type.format(usual)}\``;
  return [
    `\`${field.name}\``,
    field.about,
    field.type.syntax,
    shown ?? '',
    field.storage.map((part) => place(part, rom)).join(', '),
  ];
}

/** A port needs the variables' names, where they are not the field's own. */
function withVariables({ name, storage }: Field): string {
  const names = storage.map((part) =>
    'register' in part ? part.register : 'pointer' in part ? part.pointer : part.variable,
  );
  return names.join() === name ? list([name]) : `${list([name])} (${list(names)})`;
}

function section(name: RoutineName): string {
  const { summary, behaviour, inputs, outputs, requires, calls, cycleLimit } = CONTRACTS[name];
  const facts = [
    ['In', inputs.map(withVariables).join(', ')],
    ['Out', outputs.map(withVariables).join(', ')],
    ['Needs', requires.map(({ text }) => text).join('; ')],
    ['Calls', list(calls)],
    ['Cycle limit', cycleLimit.toLocaleString('en')],
  ].filter(([, value]) => value !== '');
  const source = `${summary}. [Source](../disasm/routines/${name}.asm).`;
  return [
    `## ${routineTitle(name)}`,
    source,
    facts.map(([label, value]) => `- ${label}: ${value}`).join('\n'),
    ...behaviour,
  ].join('\n\n');
}

export function routineReference(): string {
  const { rom } = assembleRomSet();
  const index = ROUTINE_NAMES.map((name) => [
    linkAddress(name),
    `[${name}](#${name}-${linkAddress(name)})`,
    rom.layout.entries[name].bytes,
    CONTRACTS[name].summary,
  ]);
  const fields = [...new Set(ROUTINE_NAMES.flatMap(parametersOf))];
  return `<!-- Generated from src/tanktics/routines/contracts by \`npm run generate\`. -->

# The sixteen routines

These are the contracts of the reconstruction. BASIC calls a routine at the address below; code calls it one byte on.
The [inputs and outputs](#inputs-and-outputs) are explained at the end. In brackets are the variables or registers that hold
them, by which [a port](verifying.md#your-own-port) reaches them.

${table(['USR', 'Name', 'Bytes', 'Job'], index)}

\`\`\`console
$ tanktics call step at=B2 direction=3
at      C3
offMap  0
...
\`\`\`

${ROUTINE_NAMES.map(section).join('\n\n')}

## Inputs and outputs

\`call\` and \`trace\` take inputs as \`name=value\`. In a list of numbers or hexes the last item stands for all the rest. They
also take \`load\`, the block's address, and \`noise\`, a seed for the clobbers and unnamed registers. In memory, columns,
rows and slots count from 0.

${table(
  ['Name', 'Meaning', 'Values', 'Default', 'Variables'],
  fields.map((field) => fieldRow(field, rom)),
)}
`;
}
