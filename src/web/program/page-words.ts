/** Messages are written for the command line. This puts the page's own controls in the place of its flags. */

const WORDINGS: readonly (readonly [RegExp, string])[] = [
  [/, with an XL\/XE ROM(?: for --os)?/g, ''],
  [/--model (800xl|130xe|800)/g, 'the model $1, under Machine'],
  [/--pal\b/g, 'PAL, under Machine'],
  [/(?:give )?(?:--basic-rom and )?--boot\b/g, '"Only boot, with BASIC in" (under Machine)'],
  [/leave out --basic-rom/g, 'untick "Only boot, with BASIC in", under Machine'],
  [/(?:(?:an image|a ROM) for )?--(?:os|basic-rom)\b(?: FILE| ROM)?/g, 'a ROM for "Add a ROM", under Machine'],
  [/name a SAVEd program, or a listing with numbered lines/g, 'open a disk, tape, cartridge, XEX or BASIC program'],
  [/: pick one, as in ".*"$/g, ''],
];

export function inPageWords(message: string): string {
  return WORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}
