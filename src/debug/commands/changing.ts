/** The commands that change the machine. Each begins a new future, and what had come after is forgotten. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { BREAK, UNUSED } from '../../cpu/flags.js';
import { writeFloat } from '../../firmware/float/index.js';
import { InputError } from '../../input/errors.js';
import { formatAddress } from '../../input/numbers.js';
import { WRITE_PROTECTED } from '../../machine/memory-map.js';
import { isHardware } from '../../parity/recording/address-space.js';
import { keysOfScript, keysOfText } from '../../run/typed-text.js';
import type { Debugger } from '../debugger.js';
import type { CommandContext, DebugCommand, Deed } from './command.js';
import { CPU_REGISTERS } from './expressions.js';

const LARGEST_FLOAT = 1e98;

function changing(session: Debugger, make: () => void): Deed {
  return () => {
    session.change(make);
    return [];
  };
}

/** Numbers and quoted texts, to the end of the command. */
export function parseBytes({ words, read }: CommandContext): number[] {
  const bytes: number[] = [];
  do {
    if (words.peek().startsWith('"')) bytes.push(...keysOfText(words.take().replaceAll('"', '')));
    else bytes.push(read.whole('a byte', 0, 0xff));
    words.accept(',');
  } while (!words.isOver);
  return bytes;
}

function poking({ session }: CommandContext, address: number, bytes: readonly number[]): Deed {
  const { machine } = session.run;
  const isRom = (at: number): boolean => !isHardware(at) && (machine.chips.map.guards[at >> 8] & WRITE_PROTECTED) !== 0;
  if (address + bytes.length > MEMORY_SIZE) throw new InputError('these bytes run past $FFFF');
  const refused = bytes.findIndex((_, offset) => isRom(address + offset));
  if (refused >= 0) throw new InputError(`there is no RAM at ${formatAddress(address + refused)}`);
  return changing(session, () => {
    for (const [offset, byte] of bytes.entries()) machine.poke(address + offset, byte);
  });
}

function settingVariable({ session, words, read }: CommandContext, name: string): Deed {
  const subscripts = name.endsWith('(') ? read.subscripts().map((each) => each()) : [];
  const variable = session.variables.find(name);
  if (!variable) throw new InputError(`BASIC has no variable ${name} at this point`);
  words.accept('=');
  if (variable.kind === 'string') {
    const bytes = [...keysOfText(words.takeAll())];
    return changing(session, () => variable.setText(bytes));
  }
  const [address, value] = [variable.addressOf(subscripts), read.expression()()];
  if (!(Math.abs(value) < LARGEST_FLOAT)) throw new InputError(`BASIC cannot hold ${value}`);
  return changing(session, () => writeFloat(session.run.memory, address, Number(value.toPrecision(9))));
}

function parseSet(context: CommandContext): Deed {
  const { session, words, read } = context;
  words.accept('var', 'variable');
  const word = words.peek();
  const suffix = /^\w+\s*\(/.test(words.remainder) ? '(' : '';
  if (read.isVariable(word, suffix)) return settingVariable(context, words.take().toUpperCase() + suffix);
  const register = CPU_REGISTERS.find((each) => each === word.toLowerCase().replace(/^@/, ''));
  if (register) {
    words.take();
    words.accept('=');
    const value = read.whole(register.toUpperCase(), 0, register === 'pc' ? 0xffff : 0xff);
    return changing(session, () => {
      session.run.cpu[register] = register === 'p' ? (value & ~BREAK) | UNUSED : value;
    });
  }
  const bracket = words.accept('[', '*');
  const address = read.address();
  if (bracket === '[') words.expect(']');
  words.accept('=');
  const isWord = session.symbols.find(word)?.bytes === 2 && session.symbols.find(word)?.address === address;
  const value = read.whole(isWord ? 'a word' : 'a byte', 0, isWord ? 0xffff : 0xff);
  return poking(context, address, isWord ? [value & 0xff, value >> 8] : [value]);
}

export const CHANGING_COMMANDS: readonly DebugCommand[] = [
  { names: ['set'], usage: 'REGISTER|ADDRESS|VARIABLE = VALUE', summary: 'Changes it', parse: parseSet },
  {
    names: ['poke', 'e', 'eb'],
    usage: 'ADDRESS BYTE|"TEXT"...',
    summary: 'Changes memory, or writes to a chip',
    parse(context: CommandContext): Deed {
      const address = context.read.address();
      context.words.accept(',');
      return poking(context, address, parseBytes(context));
    },
  },
  {
    names: ['type'],
    usage: 'KEYS',
    summary: 'Types ahead, as `--keys` does: `\\n` is RETURN, and `{start}` a control',
    parse({ session: { history, run }, words }: CommandContext): Deed {
      if (words.isOver) throw words.surprise('the keys to type');
      const keys = keysOfScript(words.takeAll());
      return () => {
        history.give(() => run.typeBytes(keys));
        return [];
      };
    },
  },
];
