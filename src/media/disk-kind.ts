/** Says what a disk is when it has no files that we can read. */

import { OPCODES } from '../cpu/opcodes.js';
import { bootSector } from './boot-sector.js';
import { hasSignature, isBlank, wordAt } from './bytes.js';
import { BOOT_SECTORS, type Disk } from './disk.js';
import { DIRECTORY_SECTOR } from './dos-layout.js';

const BOOT = { sectorsAt: 1, loadAt: 2, codeAt: 6, mostSectors: 256 };
const JMP = 0x4c;
/** Byte 7 is the low byte of where the boot code jumps to, and SpartaDOS knows its disks by it. */
const SPARTA = {
  markAt: 7,
  marks: [0x80, 0x40],
  targets: [0x3080, 0x0440],
  versionAt: 32,
  versions: [0x11, 0x20, 0x21],
};
const DOS_2_LOAD_PAGE = 0x07;
const DOS_3 = { directorySector: 16, markAt: 15, mark: 0xa5 };
export const BOOT_ONLY: string =
  'this is a boot-only disk, with machine code and no DOS 2 files: boot it with "tanktics run"';
const SPARTA_WITHOUT_FILES =
  'this is marked as a SpartaDOS disk, but its main directory is damaged or missing: boot it with "tanktics run", or find another copy';
const COPY_ADVICE = 'boot it with "tanktics run", or copy its files to a DOS 2 or MyDOS disk';

/** By more than the mark alone, so that it can be asked of any file. */
export function isSurelySparta({ boot }: Disk): boolean {
  if (!SPARTA.marks.includes(boot[SPARTA.markAt])) return false;
  return SPARTA.targets.includes(wordAt(boot, SPARTA.markAt)) || SPARTA.versions.includes(boot[SPARTA.versionAt]);
}

/** In a game's boot code, byte 7 may just be the operand of an instruction such as `LDA #$80`. */
export function isSparta(disk: Disk): boolean {
  const isOperand = (OPCODES[disk.boot[BOOT.codeAt]]?.length ?? 1) > 1;
  return isSurelySparta(disk) || (SPARTA.marks.includes(disk.boot[SPARTA.markAt]) && !isOperand);
}

function isDos3(disk: Disk): boolean {
  const sector = disk.sector(DOS_3.directorySector);
  return sector?.[DOS_3.markAt] === DOS_3.mark && isBlank(sector.subarray(0, DOS_3.markAt - 1));
}

/** DOS 2 and its relatives boot a few sectors to $0700 and jump over their settings. Our data disks have their own code. */
function bootsLikeDos({ boot }: Disk): boolean {
  const jumpsOver = boot[BOOT.codeAt] === JMP && boot[BOOT.codeAt + 2] === DOS_2_LOAD_PAGE;
  const isDos = jumpsOver && boot[BOOT.sectorsAt] <= BOOT_SECTORS && wordAt(boot, BOOT.loadAt) === DOS_2_LOAD_PAGE << 8;
  return isDos || hasSignature(boot, String.fromCharCode(...bootSector()));
}

/** Tools that make boot disks often write a whole disk's header, and only the sectors in use. */
function holdsBootProgram(disk: Disk): boolean {
  const sectors = disk.boot[BOOT.sectorsAt] || BOOT.mostSectors;
  return !isBlank(disk.boot) && !bootsLikeDos(disk) && disk.holds(sectors);
}

export function describeNonDosDisk(disk: Disk): string {
  if (isSparta(disk)) return SPARTA_WITHOUT_FILES;
  if (isDos3(disk)) return `this is an Atari DOS 3 disk, which tanktics does not read: ${COPY_ADVICE}`;
  if (disk.isCut && !disk.sector(DIRECTORY_SECTOR) && !holdsBootProgram(disk)) {
    return `this disk image is cut short before its directory (sector ${DIRECTORY_SECTOR}): find a whole copy`;
  }
  if (isBlank(disk.boot))
    return 'this disk has no DOS directory and no boot code: it is blank or holds raw data, so try the other side';
  return BOOT_ONLY;
}
