import { readWord } from '../../cpu/words.js';
import type { Machine } from '../../machine/machine.js';
import { OS_START } from './hooks.js';

const [VVBLKI, VVBLKD] = [0x222, 0x224];
/** The five timers, and the keyboard's two. */
const COUNTDOWNS: readonly number[] = [...Array.from({ length: 10 }, (_, byte) => 0x218 + byte), 0x22b, 0x2f1];

/** Whether the only interrupt to come is the system's own vertical blank, and that has nothing to count down. */
export function isLeftToSystem({ memory, chips }: Machine): boolean {
  const { antic, pokey, map, irqSince } = chips;
  if (antic.interrupts.allowsDli || Math.min(pokey.nextEventAt, irqSince) < Infinity) return false;
  const isSystemsOwn = map.isOsShown && readWord(memory, VVBLKI) >= OS_START && readWord(memory, VVBLKD) >= OS_START;
  return isSystemsOwn && COUNTDOWNS.every((address) => memory[address] === 0);
}
