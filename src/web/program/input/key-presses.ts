/** What a key of the computer's keyboard does to the Atari as it goes down. */

import { CONSOLE_FUNCTION_KEYS } from '../../../machine/controls.js';
import { codeOfHostKey, JOYSTICK, KEY_CODES } from '../../../run/live-input.js';
import type { LiveRun } from '../live-run.js';

export type Release = () => void;

const CHARACTER_KEYS: ReadonlyMap<string, string> = new Map([
  ['enter', '\n'],
  ['backspace', '\b'],
]);
const SILENT_KEYS: ReadonlyMap<string, number> = new Map([
  ['capslock', KEY_CODES.caps],
  ['end', KEY_CODES.inverse],
  ['f6', KEY_CODES.help],
]);
const JOYSTICK_KEYS: ReadonlyMap<string, number> = new Map([...Object.entries(JOYSTICK), [' ', JOYSTICK.trigger]]);
/** The rest stay the browser's, for pasting and zooming. */
const WITH_CONTROL = /^[a-uw-z1-3,.;]$/;

/** The name that a terminal gives it. Tab gets one that no Atari key has, and so moves the focus as usual. */
function nameOf({ key }: KeyboardEvent): string {
  const name = key.toLowerCase().replace(/^arrow/, '');
  return CHARACTER_KEYS.get(name) ?? name;
}

function codeOf(event: KeyboardEvent, name: string): number | undefined {
  const code = SILENT_KEYS.get(name) ?? codeOfHostKey(name);
  if (code === undefined) return undefined;
  if (event.ctrlKey) return WITH_CONTROL.test(name) ? code | KEY_CODES.control : undefined;
  // A symbol has a SHIFT of its own on the Atari, whatever it took here.
  return event.shiftKey && /^[a-z \b]$|^capslock$/.test(name) ? code | KEY_CODES.shift : code;
}

/** Gives what to do when the key comes up, or nothing if it is not the Atari's. */
export function pressHostKey(live: LiveRun, event: KeyboardEvent, isJoystick: boolean): Release | undefined {
  const { input, controllers, run } = live;
  const name = nameOf(event);
  if (event.metaKey || event.altKey) return undefined;
  if (name === 'f7' || name === 'pause' || name === 'f8') {
    if (name === 'f8') input.pressReset();
    else input.pressBreak();
    return () => {};
  }
  const consoleKey = CONSOLE_FUNCTION_KEYS.get(name);
  if (consoleKey) {
    run.controls.hold(consoleKey);
    return () => run.controls.release(consoleKey);
  }
  const switches = isJoystick && !live.isBeingTypedAt ? JOYSTICK_KEYS.get(name) : undefined;
  if (switches) {
    controllers.push(name, switches);
    return () => controllers.push(name, 0);
  }
  const code = codeOf(event, name);
  if (code === undefined) return undefined;
  input.keyDown(code);
  // A Mac says that Caps Lock has come up only when it is pressed again.
  if (name === 'capslock') input.keyUp(code);
  return () => input.keyUp(code);
}
