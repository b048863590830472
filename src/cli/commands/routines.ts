/** `tanktics routines`: the link block. BASIC-II 19967, a debugging aid, printed the first bytes behind each entry. */

import type { Command } from 'commander';
import { hexDigits } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { linkAddress, ROUTINE_NAMES } from '../../tanktics/routines/contracts/contract.js';
import { CONTRACTS } from '../../tanktics/routines/contracts/index.js';
import { MAP_BYTES } from '../../tanktics/routines/terrain.js';
import { jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { print, printJson } from '../process/output.js';

const FIRST_BYTES = 4;

export function define(command: Command): void {
  command
    .description('list the sixteen entries of the link block')
    .addOption(romOption())
    .addOption(jsonOption())
    .action(list);
  withExamples(command, 'routines --json');
}

async function list(flags: { rom?: string; json?: boolean }): Promise<void> {
  const { layout, block } = await loadRom(flags.rom);
  const routines = ROUTINE_NAMES.map((name) => {
    const { offset, bytes } = layout.entries[name];
    const { summary, inputs, outputs } = CONTRACTS[name];
    return {
      address: linkAddress(name),
      name,
      bytes,
      inputs: inputs.map((field) => field.name),
      outputs: outputs.map((field) => field.name),
      summary,
      firstBytes: Array.from(block.subarray(offset, offset + FIRST_BYTES), (byte) => hexDigits(byte, 2)).join(' '),
    };
  });
  if (flags.json) return printJson(routines);
  const rows = routines.map(({ address, name, bytes, firstBytes, summary }) => [
    address,
    name,
    bytes,
    firstBytes,
    summary,
  ]);
  print(
    ...formatTable([['USR', 'name', 'bytes', 'begins', 'job'], ...rows], 'llr'),
    '',
    `${printable(layout.name)}: ${MAP_BYTES} bytes of map and ${block.length - MAP_BYTES} of code. Try: tanktics call path from=A1 to=C5`,
  );
}
