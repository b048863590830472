/**
 * Writes the loops that keep time to the cycle. The cycle loop makes every bus access of one instruction. The
 * sprint loop runs many instructions on plain memory, and stops before any whose accesses could be noticed. The debugger has a
 * copy of it that heeds watchpoints, so that no other run pays for them.
 */

import { TRAP_SHIFT, WATCH_READS, WATCH_WRITES } from '../../src/cpu/cycle-bus.js';
import { ALL_OPCODES, OPCODES, type Opcode } from '../../src/cpu/opcodes.js';
import { type Accesses, FAST_ACCESSES } from './accesses.js';
import { cycleBody, enterHandler } from './cycle-instructions.js';
import { instructionBody } from './instructions.js';
import { block, indent } from './layout.js';
import { DECIMAL_IMPORT, generatedNote, LOAD_REGISTERS, STORE_REGISTERS, switchCase } from './loop-parts.js';

const NOTE = generatedNote('generate-cycle-loops.ts');
const STATE_IMPORT = "import type { CpuState } from './state.js';";

function cycleLoop(): string[] {
  const cases = ALL_OPCODES.flatMap((opcode) => (opcode ? switchCase(opcode, cycleBody(opcode)) : []));
  const parameters = 'cpu: CpuState, bus: CycleBus, poll: InterruptPoll, isInterrupt: boolean';
  const interrupt = ['pc = cpu.pc;', 'bus.fetch(pc);', ...enterHandler(''), 'break;'];
  return [
    NOTE,
    '',
    "import { type CycleBus, type InterruptPoll, NOT_POLLED } from './cycle-bus.js';",
    DECIMAL_IMPORT,
    STATE_IMPORT,
    '',
    '/**',
    ' * Runs one instruction, or in its place the entry to an interrupt handler, with a bus access for each cycle. Gives',
    ' * false, with `pc` unchanged, for an opcode that jams.',
    ' */',
    ...block(`export function runCycles(${parameters}): boolean`, [
      ...LOAD_REGISTERS,
      'let lag = 2;',
      'let polledModes = modes;',
      'const code = bus.fetch(pc);',
      'pc = (pc + 1) & 0xffff;',
      ...block('switch (isInterrupt ? 0x100 : code)', [
        ...cases,
        'case 0x100:',
        ...indent(interrupt),
        'default:',
        ...indent(['return false;']),
      ]),
      ...STORE_REGISTERS,
      'poll.lag = lag;',
      'poll.isMasked = (polledModes & 0x04) !== 0;',
      'if (!isInterrupt) cpu.instructions++;',
      'return true;',
    ]),
  ];
}

const SPRINT_HEAD = 'bindSprintLoop(cpu: CpuState, bus: SprintBus, poll: InterruptPoll)';
const WATCHING_HEAD = 'bindWatchingLoop(cpu: CpuState, bus: SprintBus, poll: InterruptPoll, watched: Uint8Array)';
const LEAVE = 'break unfinished;';
const TOO_LATE = 'remaining < lastSlot';
/** They change the I flag too late for their own poll, or read a vector. */
const LEFT_TO_CYCLE_LOOP = ['BRK', 'CLI', 'SEI', 'PLP'];
const PUSHES = ['JSR', 'PHA', 'PHP'];

/** Hardware that is read by absolute address needs no dummy access, so the sprint can go on. */
function sprintAccesses({ mode, access }: Opcode): Accesses {
  const readsHardware = mode === 'absolute' && access === 'read';
  return {
    guard(plain: boolean): string[] {
      // A page further, since an indexed access first reads from the page before.
      const isHardware = `address >= ioStart && address < ${mode === 'absolute' ? 'ioEnd' : 'ioEnd + 0x100'}`;
      if (access === 'read') return plain || readsHardware ? [] : [`if (${isHardware}) ${LEAVE}`];
      if (access === 'none') return [`if (${isHardware}) ${LEAVE}`];
      const isRefused = `(traps[address >> ${TRAP_SHIFT}] !== 0 && !bus.allowsWriteBefore(limit - remaining, address))`;
      return [`if (${plain || access === 'write' ? TOO_LATE : `${TOO_LATE} || ${isRefused}`}) ${LEAVE}`];
    },
    read(target: string, address: string): string[] {
      if (!readsHardware) return FAST_ACCESSES.read(target, address, true);
      return [
        `if (${address} < ioStart || ${address} >= ioEnd) ${target} = memory[${address}];`,
        `else if (${TOO_LATE} || ${address} >= bankingStart) ${LEAVE}`,
        `else ${target} = bus.readBefore(limit - remaining, ${address}) & 0xff;`,
      ];
    },
    write(address: string, value: string, plain: boolean): string[] {
      if (plain || access !== 'write') return FAST_ACCESSES.write(address, value, true);
      const slotsLeft = mode === 'absolute' ? 'stops[(pc + 3) & 0xffff] === 0 ? remaining : 0' : '0';
      return [
        `if (traps[${address} >> ${TRAP_SHIFT}] === 0) memory[${address}] = ${value};`,
        ...block('else', [
          `sum = bus.storeBefore(limit - remaining, ${address}, ${value}, ${slotsLeft}) | 0;`,
          `if (sum < 0) ${LEAVE}`,
          'remaining = (remaining - sum) | 0;',
        ]),
      ];
    },
    branched: ['if ((address ^ pc) <= 0xff) branchedAt = remaining;'],
  };
}

/** Also stops before an instruction whose operand a debugger watches. */
function watchingAccesses(opcode: Opcode): Accesses {
  const accesses = sprintAccesses(opcode);
  const bits = { none: 0, read: WATCH_READS, write: WATCH_WRITES, modify: WATCH_READS | WATCH_WRITES }[opcode.access];
  const check = bits === 0 ? [] : [`if ((watched[address] & ${bits}) !== 0) ${LEAVE}`];
  return { ...accesses, guard: (plain) => [...check, ...(accesses.guard?.(plain) ?? [])] };
}

function sprintCase(opcode: Opcode, isWatching: boolean): string[] {
  const { mnemonic, length, access } = opcode;
  const isDummyRead = mnemonic === 'NOP' && length === 3 && access === 'read';
  if (isDummyRead || LEFT_TO_CYCLE_LOOP.includes(mnemonic)) return [];
  const [spend, ...effect] = instructionBody(opcode, isWatching ? watchingAccesses(opcode) : sprintAccesses(opcode));
  const reason = PUSHES.includes(mnemonic) ? TOO_LATE : mnemonic === 'RTI' && 'bus.isIrqNear';
  return switchCase(opcode, [spend, ...(reason ? [`if (${reason}) ${LEAVE}`] : []), ...effect]);
}

function sprintLoop(isWatching: boolean): string[] {
  const cases = OPCODES.flatMap((opcode) => (opcode ? sprintCase(opcode, isWatching) : []));
  const body = [
    'const memory = boundMemory;',
    'const traps = boundTraps;',
    'const stops = boundStops;',
    'let remaining = (limit - bus.slot) | 0;',
    'const lastSlot = (limit - writeLimit) | 0;',
    'bus.slotsPassed = 0;',
    'let before = remaining;',
    'let branchedAt = 0x10000;',
    'let executed = 0;',
    ...LOAD_REGISTERS,
    '',
    ...block('unfinished: while (remaining > 0 && stops[pc] === 0)', [
      ...block('switch (memory[pc])', [...cases, 'default:', ...indent([LEAVE])]),
      'executed = (executed + 1) | 0;',
      'before = remaining;',
    ]),
    '',
    'bus.slot = limit - before - bus.slotsPassed;',
    'if (executed === 0) return false;',
    ...STORE_REGISTERS,
    'cpu.instructions += executed;',
    'poll.lag = branchedAt === before ? 3 : 2;',
    'poll.isMasked = (modes & 0x04) !== 0;',
    'return before <= 0;',
  ];
  return [
    NOTE,
    '',
    "import type { InterruptPoll, SprintBus, SprintLoop } from './cycle-bus.js';",
    DECIMAL_IMPORT,
    STATE_IMPORT,
    '',
    ...block(`export function ${isWatching ? WATCHING_HEAD : SPRINT_HEAD}: SprintLoop`, [
      'const boundMemory = cpu.memory;',
      'const { writeTraps: boundTraps, stops: boundStops, ioStart, ioEnd, bankingStart } = bus;',
      'return function sprint(limit: number, writeLimit: number): boolean {',
      ...indent(body),
      '};',
    ]),
  ];
}

export function cycleLoopFiles(): Record<string, string> {
  return {
    'src/cpu/cycle-loop.generated.ts': `${cycleLoop().join('\n')}\n`,
    'src/cpu/sprint-loop.generated.ts': `${sprintLoop(false).join('\n')}\n`,
    'src/cpu/watching-loop.generated.ts': `${sprintLoop(true).join('\n')}\n`,
  };
}
