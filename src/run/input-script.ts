/** What is held down in which frames, as `--input` gives it: `200-205:a 300-310:start 400-460:left 400:trigger`. */

import { EOL, ESCAPE } from '../firmware/atascii.js';
import { byteOfHostKey } from '../firmware/keyboard/host-keys.js';
import { keyCodeOf } from '../firmware/keyboard/key-codes.js';
import { InputError } from '../input/errors.js';
import { quoted } from '../input/text.js';
import { CONSOLE_KEYS, STICK_DIRECTIONS } from '../machine/controls.js';
import { type Inputs, NO_INPUTS } from '../machine/inputs.js';

/** Frames are counted from 0 at power-on. */
export interface InputScript {
  /** Undefined while the script holds nothing. */
  inputsAt(frame: number): Inputs | undefined;
  /** The first later frame in which something is pressed or released, or Infinity. */
  nextChange(frame: number): number;
}

type Press = (inputs: Inputs) => Inputs;

interface Hold {
  readonly from: number;
  readonly to: number;
  readonly press: Press;
}

const MOST_HOLDS = 10_000;
const SHIFT = 0x40;
const CONTROL = 0x80;
const KEY = 0x3f;
const HELP_KEY = 0x11;
const INVERSE_KEY = 0x27;
const CAPS_KEY = 0x3c;
const PORTS = ['', '2', '3', '4'];
const NAMES_HELP =
  'a character, return, space, esc, tab, backspace, caps, inverse, help, break, start, select, option, ' +
  'or up, down, left, right or trigger with 2, 3 or 4 after it for another joystick';

function keyPress(code: number): Press {
  return (inputs) => ({ ...inputs, key: code & KEY, shift: (code & SHIFT) !== 0, control: (code & CONTROL) !== 0 });
}

function joystickPresses(suffix: string, port: number): [string, Press][] {
  const push =
    (bit: number): Press =>
    (inputs) => ({ ...inputs, sticks: inputs.sticks.map((bits, each) => (each === port ? bits | (1 << bit) : bits)) });
  return [
    ...STICK_DIRECTIONS.map((name, bit): [string, Press] => [name + suffix, push(bit)]),
    [`trigger${suffix}`, (inputs) => ({ ...inputs, triggers: inputs.triggers | (1 << port) })],
  ];
}

const NAMED_BYTES = { return: EOL, space: 0x20, esc: ESCAPE, tab: 0x7f, backspace: 0x7e };

const NAMED_PRESSES: ReadonlyMap<string, Press> = new Map<string, Press>([
  ...Object.entries(NAMED_BYTES).map(([name, byte]): [string, Press] => [name, keyPress(keyCodeOf(byte))]),
  ['caps', keyPress(CAPS_KEY)],
  ['inverse', keyPress(INVERSE_KEY)],
  ['help', keyPress(HELP_KEY)],
  ['break', (inputs) => ({ ...inputs, break: true })],
  ...CONSOLE_KEYS.map((name, bit): [string, Press] => [
    name,
    (inputs) => ({ ...inputs, consoleKeys: inputs.consoleKeys | (1 << bit) }),
  ]),
  ...PORTS.flatMap(joystickPresses),
]);

function pressOf(name: string): Press | undefined {
  if (name.length > 1) return NAMED_PRESSES.get(name.toLowerCase());
  const byte = byteOfHostKey(name);
  return byte === undefined ? undefined : keyPress(keyCodeOf(byte));
}

function parseHold(word: string): Hold {
  const [, first, last = first, name] = /^(\d{1,10})(?:[-–](\d{1,10}))?:(.+)$/u.exec(word) ?? [];
  if (name === undefined) throw new InputError(`cannot read ${quoted(word)}: write FRAME:NAME or FIRST-LAST:NAME`);
  const [from, to] = [Number(first), Number(last)];
  if (to < from) throw new InputError(`${quoted(word)} ends before it begins`);
  const press = pressOf(name);
  if (!press) throw new InputError(`there is no key or control ${quoted(name)}: give ${NAMES_HELP}`);
  return { from, to, press };
}

/** Of two keys that are held at once, the one that is written later counts. */
export function parseInputScript(text: string): InputScript {
  const words = text.match(/\S+/g) ?? [];
  if (words.length > MOST_HOLDS) throw new InputError(`this is over the limit of ${MOST_HOLDS} presses: give fewer`);
  const holds = words.map(parseHold);
  const changes = holds.flatMap(({ from, to }) => [from, to + 1]).sort((a, b) => a - b);
  return {
    inputsAt(frame: number): Inputs | undefined {
      let inputs: Inputs | undefined;
      for (const { from, to, press } of holds) if (from <= frame && frame <= to) inputs = press(inputs ?? NO_INPUTS);
      return inputs;
    },
    nextChange: (frame) => changes.find((change) => change > frame) ?? Number.POSITIVE_INFINITY,
  };
}
