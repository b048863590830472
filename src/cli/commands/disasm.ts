/** `tanktics disasm`: the block, one routine, a program that boots or any raw binary, as source for dasm. */

import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { likelyEntries } from '../../cpu/listing/flow.js';
import { type Listing, listCode } from '../../cpu/listing/listing.js';
import { covers, type Extent, extentOf, overlapOf } from '../../cpu/listing/program.js';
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
import { checkInside, listMedium } from '../files/medium-listing.js';
import {
  checkFits,
  type Labels,
  labelsOption,
  loadOption,
  parsePlace,
  parseRange,
  readBinary,
  readLabels,
} from '../files/raw-binary.js';
import { readMedium } from '../files/volumes.js';
import { choiceOption, collect, jsonOption, loadRom, namesOption, romOption, withExamples } from '../options.js';
import { note, printJson } from '../process/output.js';
import { printRaw } from '../process/standard-output.js';
import { loadRecordedProgram } from '../verify/program.js';

interface Flags {
  rom?: string;
  file?: string;
  calls?: string;
  names?: string;
  load?: number;
  entry?: string[];
  range?: string;
  bank?: string;
  labels?: string;
  osNames: boolean;
  writeLabels?: string;
  labelFormat?: LabelFormat;
  out?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('list the block, a routine or any machine code as source that dasm assembles back to the same bytes')
    .argument('[routine]', 'a name, a link address or a file; without one, the whole block')
    .addOption(romOption())
    .addOption(
      new Option('--file <file>', 'an XEX, cartridge, boot disk or boot tape; with --load, a raw binary').conflicts(
        'rom',
      ),
    )
    .addOption(
      new Option('--calls <file>', 'a recording: list the routine named, or all that it holds').conflicts([
        'rom',
        'file',
        'load',
        'entry',
        'range',
        'bank',
      ]),
    )
    .addOption(loadOption())
    .option('--entry <addr>', 'an address or label where code begins; may be repeated', collect)
    .option('--range <from-to>', 'only these addresses, such as 0x2000-0x20ff')
    .addOption(
      new Option('--bank <n>', 'the bank to show of a cartridge; as at power-on unless given').conflicts('load'),
    )
    .addOption(labelsOption())
    .addOption(namesOption())
    .option('--no-os-names', "leave out Atari's names for OS and hardware locations")
    .option('--write-labels <file>', "write the listing's labels, for a debugger")
    .addOption(choiceOption('--label-format <format>', 'for --write-labels; vice unless given', LABEL_FORMATS))
    .option('--out <file>', 'write the source here instead of printing it')
    .addOption(jsonOption())
    .action(disassemble);
  withExamples(
    command,
    'disasm path',
    'disasm --out block.asm',
    'disasm game.xex --range 0x2000-0x20ff',
    'disasm --calls game.jsonl 0x2100',
    'disasm --file a.bin --load 0x600 --labels a.lbl',
  );
}

function parseEntries(flags: Flags, labels: Labels, extent: Extent): number[] | undefined {
  return flags.entry?.map((text) => {
    const entry = parsePlace(text, '--entry', labels);
    if (covers(extent, entry)) return entry;
    const range = `${formatAddress(extent.address)} to ${formatAddress(extent.address + extent.bytes - 1)}`;
    throw new InputError(`--entry ${formatAddress(entry)} is outside the code: give an address from ${range}`);
  });
}

function partOf({ range }: Flags, labels: Labels, extent: Extent): Extent | undefined {
  if (range === undefined) return undefined;
  const wanted = parseRange(range, labels);
  checkInside('--range', wanted, [extent]);
  return overlapOf(wanted, extent);
}

function listFile(path: string, flags: Flags, labels: Labels): Listing {
  if (flags.load !== undefined) return listRaw(path, flags.load, flags, labels);
  const medium = readMedium(path);
  note(...(medium.notes ?? []).map((text) => `note: ${text}`));
  return listMedium(medium, {
    entries: flags.entry?.map((text) => parsePlace(text, '--entry', labels)) ?? [],
    range: flags.range === undefined ? undefined : parseRange(flags.range, labels),
    bank: flags.bank,
    labels,
    osNames: flags.osNames,
  });
}

function listRaw(path: string, address: number, flags: Flags, labels: Labels): Listing {
  const image = { address, bytes: readBinary(path, address) };
  return listCode({
    ...image,
    entries: parseEntries(flags, labels, extentOf(image)) ?? likelyEntries(image),
    part: partOf(flags, labels, extentOf(image)),
    title: [`${quoted(basename(path))} at ${formatAddress(address)}`],
    symbols: [...labels, ...(flags.osNames ? osNamesAround(address, image.bytes.length) : [])],
  });
}

function listRom(rom: RomSet, routine: string | undefined, flags: Flags, labels: Labels): Listing {
  const address = flags.load ?? usualLoadAddress(rom);
  checkFits('the block', rom.block.length, address);
  if (flags.bank !== undefined) throw new InputError('--bank is for a cartridge: name one with --file');
  if (routine !== undefined && flags.range !== undefined) throw new InputError('give a routine or --range, not both');
  const extent = { address, bytes: rom.block.length };
  return listBlock(rom, {
    routine: routine === undefined ? undefined : parseRoutine(routine),
    address,
    entries: parseEntries(flags, labels, extent),
    part: partOf(flags, labels, extent),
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

/** No routine has a dot or a slash in its name. */
function isPath(word: string | undefined): boolean {
  return word !== undefined && /[./\\]/.test(word);
}

async function listRecording(path: string, word: string | undefined, flags: Flags): Promise<Listing> {
  const [{ listRoutines }, { findRoutines }] = await Promise.all([
    import('../../parity/routine/routine-listing.js'),
    import('../verify/recorded-call.js'),
  ]);
  const program = loadRecordedProgram(path, flags);
  const isWhole = word === undefined && program.routines.length > 0;
  return listRoutines(program, isWhole ? program.routines : findRoutines(program, word), flags.osNames);
}

async function listingOf(word: string | undefined, flags: Flags): Promise<Listing> {
  if (flags.calls !== undefined) return listRecording(flags.calls, word, flags);
  if (flags.names !== undefined) throw new InputError('--names is for a recording: add --calls FILE');
  if (word !== undefined && flags.file !== undefined) throw new InputError('give a routine or --file, not both');
  const file = isPath(word) && flags.rom === undefined ? word : flags.file;
  const labels = readLabels(flags.labels);
  return file === undefined ? listRom(await loadRom(flags.rom), word, flags, labels) : listFile(file, flags, labels);
}

async function disassemble(word: string | undefined, flags: Flags): Promise<void> {
  const listing = await listingOf(word, flags);
  if (flags.range !== undefined && listing.codeBytes === 0) {
    note('note: no entry point leads into this range, so it is shown as data: if it is code, add --entry ADDR');
  }
  writeFiles(listing, flags);
  if (flags.json) printJson(listing);
  else if (flags.out === undefined) printRaw(listing.source);
}
