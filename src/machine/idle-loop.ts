/**
 * Most programs spend part of each frame in a loop that only reads, waiting for an interrupt or a key. Once
 * a lap has left the registers as it found them, every lap until then will do the same, and can be counted off.
 */

import type { Cpu } from '../cpu/cpu.js';
import type { SprintLoop } from '../cpu/cycle-bus.js';
import { OPCODES } from '../cpu/opcodes.js';
import type { SystemBus } from './system-bus.js';

const LONGEST_LAP = 12;
const TESTS = /^(LD[AXY]|C(MP|PX|PY)|BIT|AND|ORA|EOR|NOP|JMP)$/;
const PLAIN_MODES: readonly string[] = ['implied', 'immediate', 'zeroPage', 'absolute'];
const [HARMLESS, HARMLESS_IF_STEADY] = [1, 2];

const KINDS = Uint8Array.from(OPCODES, (opcode) => {
  if (opcode?.mode === 'relative') return HARMLESS;
  if (!opcode || !TESTS.test(opcode.mnemonic) || !PLAIN_MODES.includes(opcode.mode)) return 0;
  return opcode.mode === 'absolute' ? HARMLESS_IF_STEADY : HARMLESS;
});

function isHarmless({ memory, pc }: Cpu, bus: SystemBus): boolean {
  const kind = KINDS[memory[pc]];
  const address = memory[(pc + 1) & 0xffff] | (memory[(pc + 2) & 0xffff] << 8);
  return kind === HARMLESS || (kind === HARMLESS_IF_STEADY && bus.isSteady(address));
}

/** Runs up to one lap, and if that shows an idle loop, passes over the laps that end before the slot `limit`. */
export function skipIdleLoop(cpu: Cpu, bus: SystemBus, sprint: SprintLoop, limit: number): void {
  const { a, x, y, p, pc } = cpu;
  const { slot } = bus;
  for (let length = 1; length <= LONGEST_LAP; length++) {
    if (bus.slot >= limit || !isHarmless(cpu, bus) || !sprint(bus.slot + 1, limit)) return;
    if (cpu.pc !== pc) continue;
    if (cpu.a !== a || cpu.x !== x || cpu.y !== y || cpu.p !== p) return;
    const lap = bus.slot - slot;
    const laps = ((limit - bus.slot) / lap) | 0;
    bus.slot += laps * lap;
    cpu.instructions += laps * length;
    return;
  }
}
