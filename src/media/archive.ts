/** Finds the one image that a user means, inside any zip and gzip files. */

import { InputError } from '../input/errors.js';
import { printable, quoted, within } from '../input/text.js';
import { joined } from './bytes.js';
import { isDcmPart } from './dcm.js';
import { gunzip, isGzip } from './gzip.js';
import { UnpackBudget } from './unpack.js';
import type { MediaFile } from './volume.js';
import { isZip, type ZipEntry, zipEntries } from './zip.js';

/** What to make of the things that are found. */
export interface Opener<Opened> {
  isImage(bytes: Uint8Array): boolean;
  /** The files to choose from in a zip that has no image. */
  standIns?(files: readonly MediaFile[]): readonly MediaFile[];
  file(bytes: Uint8Array, name: string): Opened;
  /** A zip with nothing to choose from. */
  looseFiles(files: readonly MediaFile[], zip: Uint8Array, name: string): Opened;
}

interface Opening<Opened> {
  readonly opener: Opener<Opened>;
  readonly name: string;
  /** The path still to be followed inside a zip, or ''. */
  readonly member: string;
  readonly allowance: UnpackBudget;
  readonly depth: number;
}

const DEEPEST_ARCHIVE = 4;
const MOST_CHOICES_SHOWN = 20;
/** Folders, what macOS and Windows add, and the papers that archives pack beside an image. */
const CLUTTER =
  /\/$|(^|\/)(__MACOSX\/|\.[^./]|thumbs\.db$|read[ _.-]?me(?![^/]*\.(atr|atx|xfd|dcm|cas|xex|car|bas|lst)$)[^/]*$)|\.(nfo|diz|md|pdf|jpe?g|png|gif|html?|url)$/i;

/** `member` picks one image from a zip that holds several. */
export function unwrap<Opened>(bytes: Uint8Array, name: string, member: string, opener: Opener<Opened>): Opened {
  return open(bytes, { opener, name, member, allowance: new UnpackBudget(), depth: 0 });
}

function open<Opened>(bytes: Uint8Array, opening: Opening<Opened>): Opened {
  if (bytes.length === 0) throw new InputError('the file is empty: find another copy');
  if (isZip(bytes) || isGzip(bytes)) return openArchive(bytes, { ...opening, depth: opening.depth + 1 });
  if (opening.member) throw new InputError(`this is not a zip, so ${quoted(opening.member)} cannot be picked from it`);
  return opening.opener.file(bytes, opening.name);
}

function openArchive<Opened>(bytes: Uint8Array, opening: Opening<Opened>): Opened {
  const { opener, name, member, allowance, depth } = opening;
  if (depth > DEEPEST_ARCHIVE) {
    throw new InputError(`archives are nested past the limit of ${DEEPEST_ARCHIVE}: take out the image you want`);
  }
  if (isGzip(bytes)) return open(gunzip(bytes, allowance), { ...opening, name: name.replace(/\.gz$/i, '') });
  const entries = zipEntries(bytes);
  const unpack = (entry: ZipEntry): MediaFile => ({ name: entry.path, ...entry.unpack(allowance) });
  if (member) {
    const entry = pick(entries, member);
    return openMember(unpack(entry), { ...opening, member: member.slice(entry.path.length + 1) });
  }
  const files = entries.filter(({ path }) => !CLUTTER.test(path)).map(unpack);
  const found = files.filter((file) => isImage(file, opener));
  const images = found.length > 0 ? found : (opener.standIns?.(files) ?? []);
  if (images.length === 0) return opener.looseFiles(files, bytes, name);
  if (images.length === 1) return openMember(images[0], opening);
  if (areOneDcm(images)) return opener.file(joined(images.toSorted(byName).map((image) => image.bytes)), name);
  const paths = images.map((image) => image.name);
  throw new InputError(
    `this zip holds ${paths.length} images (${listed(paths)}): pick one, as in "${printable(`${name}/${paths[0]}`)}"`,
  );
}

/** An entry that could not be unpacked has only its name to go by. */
function isImage({ name, bytes, damage }: MediaFile, opener: Opener<unknown>): boolean {
  if (damage && /\.(atr|atx|xfd|dcm|cas)$/i.test(name)) return true;
  return isZip(bytes) || isGzip(bytes) || opener.isImage(bytes);
}

function areOneDcm(images: readonly MediaFile[]): boolean {
  const passes = new Set(images.map(({ bytes }) => bytes[1]));
  return passes.size === images.length && images.every(({ bytes, damage }) => !damage && isDcmPart(bytes));
}

function byName(one: MediaFile, other: MediaFile): number {
  return one.name.localeCompare(other.name, 'en', { numeric: true });
}

/** `member` may go on into a zip within the zip. Case matters only where it tells two entries apart. */
function pick(entries: readonly ZipEntry[], member: string): ZipEntry {
  const entry =
    entries.find(({ path }) => path === member) ??
    entries.find(({ path }) => `${member}/`.toUpperCase().startsWith(`${path}/`.toUpperCase()));
  if (entry) return entry;
  const paths = entries.map(({ path }) => path).filter((path) => !CLUTTER.test(path));
  throw new InputError(`this zip has no ${quoted(member)}: pick one of ${listed(paths)}`);
}

function openMember<Opened>({ name, bytes, damage }: MediaFile, opening: Opening<Opened>): Opened {
  return within(name, () => {
    if (damage) throw new InputError(`${damage}: unpack the zip with another tool, or find another copy`);
    return open(bytes, { ...opening, name: `${opening.name}/${name}` });
  });
}

function listed(paths: readonly string[]): string {
  const shown = paths.slice(0, MOST_CHOICES_SHOWN).map(printable).join(', ');
  return paths.length > MOST_CHOICES_SHOWN ? `${shown} and ${paths.length - MOST_CHOICES_SHOWN} more` : shown;
}
