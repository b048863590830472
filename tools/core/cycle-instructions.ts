/** Each opcode as the bus sees it: one access for every cycle after the opcode's fetch, the dummy ones too. */

import type { AnyOpcode } from '../../src/cpu/opcodes.js';
import { BRANCH_CONDITIONS } from './instructions.js';
import { block } from './layout.js';
import { OPERATIONS, UNSTABLE_READS, UNSTABLE_STORES } from './operations.js';
import { PACKED_STATUS, unpackStatus } from './status.js';

const IDLE = 'bus.fetch(pc);';
const IDLE_ON_STACK = 'bus.fetch(0x100 | s);';
const NEXT = 'pc = (pc + 1) & 0xffff;';

const operand = (target: string): string[] => [`${target} = bus.fetch(pc);`, NEXT];
const push = (value: string): string[] => [`bus.write(0x100 | s, ${value});`, 's = (s - 1) & 0xff;'];
const pull = (target: string): string[] => ['s = (s + 1) & 0xff;', `${target} = bus.read(0x100 | s);`];

const OPERAND_WORD = [...operand('low'), ...operand('address'), 'address = low | (address << 8);'];
const ZERO_PAGE_POINTER = ['low = bus.read(address);', 'address = low | (bus.read((address + 1) & 0xff) << 8);'];
const PUSH_PC = [...push('pc >> 8'), ...push('pc & 0xff')];
const PULL_PC = [...pull('low'), ...pull('value'), 'pc = low | (value << 8);'];

/** The part that BRK and the interrupts share. `flags` is what is pushed beside P. */
export function enterHandler(flags: string): string[] {
  return [
    ...PUSH_PC,
    ...push(`${PACKED_STATUS}${flags}`),
    ...OPERATIONS.SEI,
    'address = bus.vector();',
    'low = bus.read(address);',
    'pc = low | (bus.read(address + 1) << 8);',
    'lag = NOT_POLLED;',
  ];
}

/** The chip reads from the old page while it carries into the high byte. Only a read can skip that. Leaves the base in `low`. */
function indexed({ access }: AnyOpcode, index: string): string[] {
  const early = 'bus.fetch((low & 0xff00) | (address & 0xff));';
  return [
    'low = address;',
    `address = (address + ${index}) & 0xffff;`,
    access === 'read' ? `if ((address ^ low) > 0xff) ${early}` : early,
  ];
}

function zeroPageIndexed(index: string): string[] {
  return [...operand('address'), 'bus.fetch(address);', `address = (address + ${index}) & 0xff;`];
}

function addressOf(opcode: AnyOpcode): string[] {
  switch (opcode.mode) {
    case 'zeroPage':
      return operand('address');
    case 'zeroPageX':
      return zeroPageIndexed('x');
    case 'zeroPageY':
      return zeroPageIndexed('y');
    case 'absoluteX':
      return [...OPERAND_WORD, ...indexed(opcode, 'x')];
    case 'absoluteY':
      return [...OPERAND_WORD, ...indexed(opcode, 'y')];
    case 'indirectX':
      return [...zeroPageIndexed('x'), ...ZERO_PAGE_POINTER];
    case 'indirectY':
      return [...operand('address'), ...ZERO_PAGE_POINTER, ...indexed(opcode, 'y')];
    default:
      return OPERAND_WORD;
  }
}

/** These stores mix the base's high byte into the value, and the value into the address if a page is crossed. */
function unstableStore(source: readonly string[]): string[] {
  return [
    ...source,
    'value &= (low >> 8) + 1;',
    'if ((address ^ low) > 0xff) address = (value << 8) | (address & 0xff);',
  ];
}

function withOperand(opcode: AnyOpcode, operation: readonly string[]): string[] {
  const { mnemonic, mode, access } = opcode;
  if (mode === 'implied') return [IDLE, ...operation];
  if (mode === 'accumulator') return [IDLE, 'value = a;', ...operation, 'a = value;'];
  if (mode === 'immediate') return [...operand('value'), ...operation];
  if (mnemonic === 'NOP') return [...addressOf(opcode), 'bus.fetch(address);'];
  return [
    ...addressOf(opcode),
    ...(access === 'write' ? [] : ['value = bus.read(address);']),
    ...(access === 'modify' ? ['bus.writeBack(address, value);'] : []),
    ...operation,
    ...(access === 'read' ? [] : ['bus.write(address, value);']),
  ];
}

function branch(condition: string): string[] {
  return [
    ...operand('value'),
    ...block(`if (${condition})`, [
      IDLE,
      'address = (pc + ((value << 24) >> 24)) & 0xffff;',
      'if ((address ^ pc) > 0xff) bus.fetch((pc & 0xff00) | (address & 0xff));',
      // Within a page, a taken branch does not sample the lines again.
      'else lag = 3;',
      'pc = address;',
    ]),
  ];
}

export function cycleBody(opcode: AnyOpcode): string[] {
  const { mnemonic } = opcode;
  if (mnemonic in BRANCH_CONDITIONS) return branch(BRANCH_CONDITIONS[mnemonic]);
  if (mnemonic in UNSTABLE_STORES) return withOperand(opcode, unstableStore(UNSTABLE_STORES[mnemonic]));
  switch (mnemonic) {
    case 'JMP':
      if (opcode.mode === 'absolute') return [...OPERAND_WORD, 'pc = address;'];
      return [
        ...OPERAND_WORD,
        'low = bus.read(address);',
        'pc = low | (bus.read((address & 0xff00) | ((address + 1) & 0xff)) << 8);',
      ];
    case 'JSR':
      return [...operand('low'), IDLE_ON_STACK, ...PUSH_PC, 'pc = low | (bus.fetch(pc) << 8);'];
    case 'RTS':
      return [IDLE, IDLE_ON_STACK, ...PULL_PC, IDLE, NEXT];
    case 'RTI':
      return [IDLE, IDLE_ON_STACK, ...pull('value'), ...unpackStatus('value'), 'polledModes = modes;', ...PULL_PC];
    case 'BRK':
      return [IDLE, NEXT, ...enterHandler(' | 0x10')];
    case 'PHA':
      return [IDLE, ...push('a')];
    case 'PHP':
      return [IDLE, ...push(`${PACKED_STATUS} | 0x10`)];
    case 'PLA':
      return [IDLE, IDLE_ON_STACK, ...pull('value'), ...OPERATIONS.LDA];
    case 'PLP':
      return [IDLE, IDLE_ON_STACK, ...pull('value'), ...unpackStatus('value')];
    default: {
      const operations: Record<string, readonly string[]> = { ...OPERATIONS, ...UNSTABLE_READS };
      return withOperand(opcode, operations[mnemonic]);
    }
  }
}
