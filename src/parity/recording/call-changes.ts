/** `name=value` words that change how a recorded call begins: its arguments, registers, memory or hardware. */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import type { Registers } from '../../cpu/state.js';
import { InputError } from '../../input/errors.js';
import { formatAddress, parseAddress, parseWholeNumber, readNumber } from '../../input/numbers.js';
import { quoted } from '../../input/text.js';
import type { NamedSpan } from '../names.js';
import { FLAG_BITS } from '../replay/locations.js';
import { type ContractValue, CPU_FIELDS, type CpuField } from '../routine/recorded-routine.js';
import { isHardware } from './address-space.js';
import type { HardwareRead, WholeCall } from './call.js';

type Target = Pick<ContractValue, 'name' | 'place' | 'shape'>;

const MOST_ARGUMENTS = 60;

class CallDraft {
  readonly entry: Registers;
  readonly bytes = new Map<number, number>();
  args: number[];
  hardware: readonly HardwareRead[];

  constructor({ state, args, hardware }: WholeCall) {
    this.entry = { ...state.entry };
    this.args = [...args];
    this.hardware = hardware;
  }

  set({ name, place, shape }: Target, text: string): void {
    if ('field' in place) this.#setField(place.field, text);
    else if ('argument' in place) this.args[place.argument] = parseWholeNumber(text, name, 0, 0xffff);
    else if (shape === 'word' || shape === 'pointer') {
      const word = parseWholeNumber(text, name, 0, 0xffff);
      this.bytes.set(place.address, word & 0xff).set(place.address + 1, word >> 8);
    } else this.#setBytes(name, place.address, listOf(text, name, 0xff));
  }

  /** The return address stays where it is, and what lies on it is stacked afresh. */
  stackArguments(countBefore: number): void {
    this.entry.s += 2 * (countBefore - this.args.length);
    if (this.entry.s < 0 || this.args.length > MOST_ARGUMENTS) throw new InputError('there are too many arguments');
    const stacked = [this.args.length, ...this.args.flatMap((word) => [word >> 8, word & 0xff])];
    for (const [depth, byte] of stacked.entries()) this.bytes.set(STACK_PAGE + this.entry.s + 1 + depth, byte);
  }

  #setField(field: CpuField, text: string): void {
    const { entry } = this;
    const bit = FLAG_BITS[CPU_FIELDS.indexOf(field)];
    if (field === 'a' || field === 'x' || field === 'y') entry[field] = parseWholeNumber(text, field, 0, 0xff);
    else entry.p = parseWholeNumber(text, field, 0, 1) === 1 ? entry.p | bit : entry.p & ~bit;
  }

  #setBytes(name: string, address: number, values: readonly number[]): void {
    if (isHardware(address)) {
      const others = this.hardware.filter(([register]) => register !== address);
      this.hardware = [...others, ...values.map((value): HardwareRead => [address, value, 1])];
    } else if (address + values.length > MEMORY_SIZE) throw new InputError(`the bytes for ${name} run past $FFFF`);
    else for (const [offset, value] of values.entries()) this.bytes.set(address + offset, value);
  }
}

function listOf(text: string, name: string, most: number): number[] {
  return text.split(',').map((each) => parseWholeNumber(each, name, 0, most));
}

function targetsOf({ args }: WholeCall, values: readonly Target[], symbols: readonly NamedSpan[]): Target[] {
  return [
    ...CPU_FIELDS.map((field): Target => ({ name: field, place: { field }, shape: 'byte' })),
    ...args.map((_, argument): Target => ({ name: `arg${argument + 1}`, place: { argument }, shape: 'word' })),
    ...values,
    ...symbols.map(({ name, ...place }): Target => ({ name, place, shape: 'bytes' })),
  ];
}

function findTarget(name: string, targets: readonly Target[]): Target | undefined {
  if (readNumber(name) !== undefined) {
    const address = parseAddress(name, 'the name of a byte');
    return { name: formatAddress(address), place: { address, bytes: 1 }, shape: 'bytes' };
  }
  const lowerCase = name.toLowerCase();
  return targets.find((each) => each.name === name) ?? targets.find((each) => each.name.toLowerCase() === lowerCase);
}

/** Only the call's beginning is changed: the rest of it still tells of the recorded one. `values` are its inputs. */
export function changeCall(
  call: WholeCall,
  words: readonly string[],
  values: readonly Target[],
  symbols: readonly NamedSpan[],
): WholeCall {
  const draft = new CallDraft(call);
  const targets = targetsOf(call, values, symbols);
  const isUsr = call.state.kind === 'usr';
  for (const word of words) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const target = name === undefined ? undefined : findTarget(name, targets);
    if (isUsr && name === 'args') draft.args = text === '' ? [] : listOf(text, name, 0xffff);
    else if (target) draft.set(target, text);
    else {
      const known = [...new Set([...values.map((each) => each.name), 'a', 'x', 'y', 'carry'])].join(', ');
      throw new InputError(`the call does not take ${quoted(word)}: give name=value for ${known} or an address`);
    }
  }
  if (isUsr) draft.stackArguments(call.args.length);
  const { entry, args, hardware, bytes } = draft;
  const changes = call.changes.filter(([address, nthRead]) => nthRead > 1 || !bytes.has(address));
  return { ...call, args, hardware, changes, state: { ...call.state, entry, memory: call.state.memory.with(bytes) } };
}
