/** Text as keys on the Atari's keyboard. */

import { casedKey } from '../firmware/keyboard/host-keys.js';
import { keyOfControl } from '../firmware/keyboard/keyboard.js';
import { InputError } from '../input/errors.js';
import { quoted } from '../input/text.js';
import { CONTROLS } from '../machine/controls.js';

function keyOf(character: string, index: number): number {
  const key = casedKey(character);
  if (key !== undefined) return key;
  throw new InputError(`no Atari key types ${quoted(character)} (character ${index + 1}): leave it out`);
}

/** Each kind of line end is one RETURN. */
export function keysOfText(text: string): number[] {
  return Array.from(text.replaceAll('\r\n', '\n'), keyOf);
}

/** As `--keys` takes them: also `\n` for RETURN, and a control's name in braces, which no Atari key types. */
export function keysOfScript(script: string): number[] {
  return Array.from(script.matchAll(/\\n|\r\n|\{(\w+)\}|./gsu), ({ 0: text, 1: name, index }) => {
    if (name === undefined) return keyOf(text === '\\n' || text === '\r\n' ? '\n' : text, index);
    const control = CONTROLS.find((each) => each === name.toLowerCase());
    if (control) return keyOfControl(control);
    throw new InputError(`there is no control ${quoted(text)}: use one of {${CONTROLS.join('} {')}}`);
  });
}
