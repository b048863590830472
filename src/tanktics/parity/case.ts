/** A case of one of the sixteen routines. It goes to and from `name=value` words, so that a report can repeat it. */

import { RAM_END } from '../../firmware/locations.js';
import { InputError } from '../../input/errors.js';
import { formatAddress, parseAddress, parseWholeNumber } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import type { Bytes, Case } from '../../parity/cases/case.js';
import { LARGEST_NOISE } from '../../parity/cases/case.js';
import type { Span } from '../../parity/spans.js';
import { overlap } from '../../parity/spans.js';
import type { RoutineName } from '../routines/contracts/contract.js';
import { FIELDS, type Field } from '../routines/contracts/fields.js';
import { CONTRACTS } from '../routines/contracts/index.js';
import { fileSpans, type RomSet, usualLoadAddress } from '../routines/rom-set.js';
import { symbolsOf } from '../routines/symbols.js';
import { MAP_BYTES } from '../routines/terrain.js';

export interface RoutineCase extends Case {
  readonly routine: RoutineName;
}

/** Below this lie the zero page, the stack, the operating system's variables and page 6. */
export const LOWEST_FREE_ADDRESS = 0x0700;
const SCREEN_BYTES = 960;

/** What an input is when a command leaves it out. Those not listed must be given. */
const USUAL_INPUTS: Readonly<Record<string, string>> = {
  players: '-',
  computers: '-',
  facings: '1',
  goals: 'A1',
  costs: '2,4,3,5,2,1',
  generator: '6BD2195E83F4A7300DC6915AEF2874B93E',
  computerCount: '2',
  observer: '0',
  target: '8',
  current: '8',
  allowance: '11',
  spent: '0',
  screen: '$0800',
  text: '',
};

export function usualInput(field: Field, rom: RomSet): Bytes | undefined {
  if (field === FIELDS.map) return rom.block.subarray(0, MAP_BYTES);
  const text = USUAL_INPUTS[field.name];
  return text === undefined ? undefined : field.type.parse(text, field.name);
}

/** Says whether a case's block and screen lie in free RAM, clear of each other and of the layout's variables. */
export function roomCheck(rom: RomSet): (testCase: RoutineCase) => boolean {
  const taken = [...symbolsOf(rom.layout, RAM_END), ...fileSpans(rom)].filter(
    ({ address, bytes }) => address + bytes > LOWEST_FREE_ADDRESS && address < RAM_END,
  );
  const isFree = (span: Span): boolean =>
    span.address >= LOWEST_FREE_ADDRESS &&
    span.address + span.bytes <= RAM_END &&
    !taken.some((other) => overlap(span, other));
  return ({ routine, inputs, loadAddress }) => {
    const block = { address: loadAddress, bytes: rom.block.length };
    const pointer = inputs[CONTRACTS[routine].inputs.indexOf(FIELDS.screen)];
    const screen = pointer && { address: pointer[0] | (pointer[1] << 8), bytes: SCREEN_BYTES };
    return isFree(block) && (!screen || (isFree(screen) && !overlap(block, screen)));
  };
}

export function parseCase(routine: RoutineName, words: readonly string[], rom: RomSet): RoutineCase {
  const fields = CONTRACTS[routine].inputs;
  const names = [...fields.map((field) => field.name), 'load', 'noise'];
  const given = new Map<string, string>();
  for (const word of words) {
    const [, typed, value] = /^([^=]*)=(.*)$/s.exec(word) ?? [];
    const name = names.find((name) => name.toLowerCase() === typed?.toLowerCase());
    if (!name)
      throw new InputError(`${routine} does not take ${quoted(word)}: give name=value for ${names.join(', ')}`);
    if (given.has(name)) throw new InputError(`${name} is given twice`);
    given.set(name, value);
  }
  const inputs = fields.map((field) => {
    const text = given.get(field.name);
    const bytes = text === undefined ? usualInput(field, rom) : field.type.parse(text, field.name);
    if (!bytes) throw new InputError(`${routine} needs ${field.name}=... (${field.about}: ${field.type.syntax})`);
    return bytes;
  });
  const loadAddress = parseAddress(given.get('load') ?? String(usualLoadAddress(rom)), 'load');
  const noise = parseWholeNumber(given.get('noise') ?? '0', 'noise', 0, LARGEST_NOISE);
  const testCase = { routine, inputs, loadAddress, noise };
  if (roomCheck(rom)(testCase)) return testCase;
  const free = `${formatAddress(LOWEST_FREE_ADDRESS)} and ${formatAddress(RAM_END - 1)}`;
  throw new InputError(`the block and the screen must lie between ${free}, clear of each other and of the variables`);
}

/** The fewest words that `parseCase` turns back into the case. None needs quoting in a shell. */
export function caseWords({ routine, inputs, loadAddress, noise }: RoutineCase, rom: RomSet): string[] {
  const words = CONTRACTS[routine].inputs.flatMap((field, index) => {
    const usual = usualInput(field, rom);
    const shown = field.type.format(inputs[index]);
    return usual && field.type.format(usual) === shown ? [] : [`${field.name}=${shown}`];
  });
  if (loadAddress !== usualLoadAddress(rom)) words.push(`load=${formatAddress(loadAddress)}`);
  if (noise !== 0) words.push(`noise=${noise}`);
  return words.map((word) => word.replace('=$', '=0x'));
}
