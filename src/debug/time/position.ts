/**
 * A place in a run's time, as one number: the cycle, and which of the things that take no time has happened in it. The
 * same run always passes the same positions, in rising order.
 */

export const PHASES = { cut: 0, instruction: 1, statement: 2, statementDone: 3, interrupt: 4 } as const;
const PHASES_PER_CYCLE = 8;

export function positionAt(cycle: number, phase: keyof typeof PHASES = 'cut'): number {
  return cycle * PHASES_PER_CYCLE + PHASES[phase];
}

export function cycleOf(position: number): number {
  return Math.floor(position / PHASES_PER_CYCLE);
}

export function isInPhase(position: number, phase: keyof typeof PHASES): boolean {
  return position % PHASES_PER_CYCLE === PHASES[phase];
}
