/**
 * Writes the source of the fast and the observed loop from the opcode table. Each is one function around one `switch`, with
 * the registers in locals: that is what V8 compiles best, and too repetitive to keep by hand. V8 optimises no function
 * over 60 KiB of bytecode, so look at `node --print-bytecode` after adding to every case.
 */

import { OPCODES } from '../../src/cpu/opcodes.js';
import { type Accesses, FAST_ACCESSES, OBSERVED_ACCESSES } from './accesses.js';
import { instructionBody } from './instructions.js';
import { block, indent } from './layout.js';
import { DECIMAL_IMPORT, generatedNote, LOAD_REGISTERS, STORE_REGISTERS, switchCase } from './loop-parts.js';

interface Loop {
  readonly summary: string;
  readonly imports: readonly string[];
  readonly name: string;
  /** Lets an observer be given the caller's own class of CPU, which the loop cannot import. */
  readonly isGeneric: boolean;
  readonly parameters: string;
  readonly beforeInstruction: readonly string[];
  readonly accesses: Accesses;
}

const PARAMETERS = 'budget: number, until: number';

const LOAD_STATE = [
  'const memory = boundMemory;',
  '// Zero page and the stack are plain memory whatever the bus claims.',
  'const ramEnd = Math.max(bus.ramEnd, 0x200) | 0;',
  'const ioStart = Math.max(bus.ioStart, 0x200) | 0;',
  'const ioEnd = bus.ioEnd | 0;',
  '// The masks tell V8 that each local is a small integer, so it keeps them untagged.',
  'const stopAt = until | 0;',
  'let remaining = budget | 0;',
  'const deadline = cpu.cycles + remaining;',
  'const earlierInstructions = cpu.instructions;',
  'let executed = 0;',
  ...LOAD_REGISTERS,
];

const STORE_STATE = [
  ...STORE_REGISTERS,
  'cpu.cycles = deadline - remaining;',
  'cpu.instructions = earlierInstructions + executed;',
];

const FAST_LOOP: Loop = {
  summary: 'Runs the CPU for one slice of cycles, with nothing watching.',
  imports: ["import type { CpuState, Stop } from './state.js';"],
  name: 'Fast',
  isGeneric: false,
  parameters: PARAMETERS,
  beforeInstruction: [],
  accesses: FAST_ACCESSES,
};

const OBSERVED_LOOP: Loop = {
  summary: 'Runs the CPU for one slice of cycles, telling an observer of each instruction and data access.',
  imports: ["import { OPCODES } from './opcodes.js';", "import type { CpuState, ObserverOf, Stop } from './state.js';"],
  name: 'Observed',
  isGeneric: true,
  parameters: `${PARAMETERS}, observer: ObserverOf<State>`,
  beforeInstruction: ['if (OPCODES[memory[pc]] === undefined) break;', ...STORE_STATE, 'observer.instruction(cpu);'],
  accesses: OBSERVED_ACCESSES,
};

function loopBody(loop: Loop): string[] {
  const cases = OPCODES.flatMap((opcode) => (opcode ? switchCase(opcode, instructionBody(opcode, loop.accesses)) : []));
  return [
    ...LOAD_STATE,
    '',
    ...block('running: while (remaining > 0 && pc !== stopAt)', [
      ...loop.beforeInstruction,
      ...block('switch (memory[pc])', [...cases, 'default:', ...indent(['break running;'])]),
      'executed = (executed + 1) | 0;',
    ]),
    '',
    ...STORE_STATE,
    "if (pc === stopAt) return 'until';",
    "return remaining > 0 ? 'unknown-opcode' : 'budget';",
  ];
}

function loopSource(loop: Loop): string {
  const { name, parameters } = loop;
  const [typeParameter, typeArgument, state] = loop.isGeneric
    ? ['<State extends CpuState>', '<State>', 'State']
    : ['', '', 'CpuState'];
  return [
    generatedNote('generate-core.ts'),
    '',
    "import { type Bus, readBus, writeBus } from './bus.js';",
    DECIMAL_IMPORT,
    ...loop.imports,
    '',
    `/** ${loop.summary} */`,
    `export type ${name}Loop${typeParameter} = (${parameters}) => Stop;`,
    '',
    '/** While a process has made only one such closure, V8 compiles its memory and bus in as constants. */',
    ...block(`export function bind${name}Loop${typeParameter}(cpu: ${state}, bus: Bus): ${name}Loop${typeArgument}`, [
      'const boundMemory = cpu.memory;',
      `return function run${name}(${parameters}): Stop {`,
      ...indent(loopBody(loop)),
      '};',
    ]),
    '',
  ].join('\n');
}

/** The generated files' contents, by path from the repository's root. */
export function coreFiles(): Record<string, string> {
  return {
    'src/cpu/fast-loop.generated.ts': loopSource(FAST_LOOP),
    'src/cpu/observed-loop.generated.ts': loopSource(OBSERVED_LOOP),
  };
}
