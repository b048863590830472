/** Messages are written for the command line. This puts the page's own controls in the place of its flags. */

const WORDINGS: readonly (readonly [RegExp, string])[] = [
  [/--model (800xl|130xe|800)/g, 'the model $1, under Machine'],
  [/--pal\b/g, 'PAL, under Machine'],
  [/--no-basic\b/g, '"Only boot, without BASIC" (under Machine)'],
  [/--(?:boot|basic)(?![\w-])/g, '"Only boot, with BASIC" (under Machine)'],
  [/give Atari's ROM with --(?:os|basic-rom)/g, 'give Atari\'s ROM to "Add a ROM", under Machine'],
  [/(?:(?:an image|a ROM) for )?--(?:os|basic-rom)\b(?: FILE| ROM)?/g, 'a ROM for "Add a ROM", under Machine'],
  [/name a SAVEd program, or a listing with numbered lines/g, 'open a disk, tape, cartridge, XEX or BASIC program'],
  [/: pick one, as in ".*"$/g, ''],
];

export function inPageWords(message: string): string {
  return WORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}
