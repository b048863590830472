/** `tanktics disasm`: the block, one routine or any raw binary, as source for dasm. */

import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { likelyEntries } from '../../cpu/listing/flow.js';
import { type Listing, listCode } from '../../cpu/listing/listing.js';
import { covers, type Extent, extentOf } from '../../cpu/listing/program.js';
import { osNamesAround } from '../../firmware/os-names.js';
import { InputError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import { listBlock } from '../../tanktics/routines/block-listing.js';
import { parseRoutine } from '../../tanktics/routines/contracts/index.js';
import { type RomSet, usualLoadAddress } from '../../tanktics/routines/rom-set.js';
import { byAddress, formatLabels, LABEL_FORMATS, type LabelFormat } from '../../trace/labels.js';
import { spareOthers } from '../files/failed-outputs.js';
import { reserveOutputs, writeWhole } from '../files/index.js';
import {
  checkFits,
  type Labels,
  labelsOption,
  loadOption,
  parsePlace,
  readBinary,
  readLabels,
} from '../files/raw-binary.js';
import { choiceOption, jsonOption, loadRom, romOption, withExamples } from '../options.js';
import { printJson } from '../process/output.js';
import { printRaw } from '../process/standard-output.js';

interface Flags {
  rom?: string;
  file?: string;
  load?: number;
  entry?: string[];
  labels?: string;
  osNames: boolean;
  writeLabels?: string;
  labelFormat?: LabelFormat;
  out?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('list the block, a routine or a raw binary as source that dasm assembles back to the same bytes')
    .argument('[routine]', 'a name or a link address; without one, the whole block')
    .addOption(romOption())
    .addOption(new Option('--file <file>', 'a raw binary to list instead; it needs --load').conflicts('rom'))
    .addOption(loadOption())
    .option('--entry <addr>', 'an address or label where code begins; may be repeated', collect)
    .addOption(labelsOption())
    .option('--no-os-names', "leave out Atari's names for OS and hardware locations")
    .option('--write-labels <file>', "write the listing's labels, for a debugger")
    .addOption(choiceOption('--label-format <format>', 'for --write-labels; vice unless given', LABEL_FORMATS))
    .option('--out <file>', 'write the source here instead of printing it')
    .addOption(jsonOption())
    .action(disassemble);
  withExamples(command, 'disasm path', 'disasm --out block.asm', 'disasm --file a.bin --load 0x600 --labels a.lbl');
}

function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

function parseEntries(flags: Flags, labels: Labels, extent: Extent): number[] | undefined {
  return flags.entry?.map((text) => {
    const entry = parsePlace(text, '--entry', labels);
    if (covers(extent, entry)) return entry;
    const range = `${formatAddress(extent.address)} to ${formatAddress(extent.address + extent.bytes - 1)}`;
    throw new InputError(`--entry ${formatAddress(entry)} is outside the code: give an address from ${range}`);
  });
}

function listFile(path: string, flags: Flags, labels: Labels): Listing {
  const { load: address } = flags;
  if (address === undefined) throw new InputError('--file needs the address of its first byte: add --load ADDR');
  const image = { address, bytes: readBinary(path, address) };
  return listCode({
    ...image,
    entries: parseEntries(flags, labels, extentOf(image)) ?? likelyEntries(image),
    title: [`${quoted(basename(path))} at ${formatAddress(address)}`],
    symbols: [...labels, ...(flags.osNames ? osNamesAround(address, image.bytes.length) : [])],
  });
}

function listRom(rom: RomSet, routine: string | undefined, flags: Flags, labels: Labels): Listing {
  const address = flags.load ?? usualLoadAddress(rom);
  checkFits('the block', rom.block.length, address);
  return listBlock(rom, {
    routine: routine === undefined ? undefined : parseRoutine(routine),
    address,
    entries: parseEntries(flags, labels, { address, bytes: rom.block.length }),
    symbols: labels,
    osNames: flags.osNames,
  });
}

function writeFiles({ source, labels }: Listing, { out, writeLabels, labelFormat }: Flags): void {
  reserveOutputs({ '--out': out, '--write-labels': writeLabels });
  if (out !== undefined) spareOthers(() => writeWhole(out, source));
  if (writeLabels === undefined) return;
  spareOthers(() => writeWhole(writeLabels, formatLabels(byAddress(labels), labelFormat)));
}

async function disassemble(routine: string | undefined, flags: Flags): Promise<void> {
  const { file, rom: folder } = flags;
  if (routine !== undefined && file !== undefined) throw new InputError('give a routine or --file, not both');
  const labels = readLabels(flags.labels);
  const rom = await loadRom(folder);
  const listing = file === undefined ? listRom(rom, routine, flags, labels) : listFile(file, flags, labels);
  writeFiles(listing, flags);
  if (flags.json) printJson(listing);
  else if (flags.out === undefined) printRaw(listing.source);
}
