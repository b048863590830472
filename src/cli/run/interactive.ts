/** A program live in a terminal, at the Atari's own speed. */

import { setTimeout as sleep } from 'node:timers/promises';
import { byteOfHostKey } from '../../firmware/keyboard/host-keys.js';
import { screenCells } from '../../firmware/screen.js';
import { CONSOLE_FUNCTION_KEYS, type Control } from '../../machine/controls.js';
import { Pacer } from '../../run/pacer.js';
import type { Runner } from '../../run/runner.js';
import { whileHeedingSignals } from '../process/signals.js';
import { ATARI_BLUE, ATARI_INVERSE, atariFrame } from '../terminal/atari-frame.js';
import { type Size, span, type TextFrame } from '../terminal/canvas.js';
import { colours } from '../terminal/colours.js';
import { Terminal } from '../terminal/terminal.js';
import { cyclesPerSecondOf } from './run-limits.js';
import type { RunStop } from './stop.js';

export interface Pacing {
  readonly fast?: boolean;
  readonly seconds?: number;
}

const CONTROL_KEYS: ReadonlyMap<string, Control> = new Map([
  ...CONSOLE_FUNCTION_KEYS,
  ['f5', 'left'],
  ['f6', 'right'],
  ['f7', 'up'],
  ['f8', 'down'],
  ['f9', 'trigger'],
]);
const HINT = span('Ctrl-C leaves and keeps your place', { dim: true });

function frameOf(run: Runner, size: Size): TextFrame {
  const rows = screenCells(run.memory).map((cells) =>
    cells.map(({ glyph, inverse }) => span(glyph, inverse ? ATARI_INVERSE : ATARI_BLUE)),
  );
  return atariFrame(size, [...rows, [HINT]]);
}

async function play(run: Runner, pacing: Pacing, signal: AbortSignal, afterTick: () => void): Promise<RunStop> {
  const deadline = run.cycles + (pacing.seconds ?? Number.POSITIVE_INFINITY) * cyclesPerSecondOf(run);
  const pacer = new Pacer(run);
  while (!signal.aborted) {
    const { status, restMs } = pacer.tick(pacing.fast === true, deadline);
    if (status === 'ended' || status === 'failed') return status;
    if (run.cycles >= deadline) return 'limit';
    afterTick();
    await sleep(restMs);
  }
  return 'left';
}

/** The terminal is as it was by the time this settles. `tend` is called after each tick. */
export function runInteractively(run: Runner, pacing: Pacing, tend: () => void): Promise<RunStop> {
  return whileHeedingSignals(async (leaving) => {
    const leave = (): void => leaving.abort();
    const failures: unknown[] = [];
    let lastKey = '';
    const terminal = new Terminal(process, { frame: (size) => frameOf(run, size) }, colours, {
      press(key: string): void {
        const control = CONTROL_KEYS.get(key);
        if (control) run.controls.tap(control);
        const byte = byteOfHostKey(key);
        if (byte !== undefined && lastKey + key !== '\r\n') run.typeBytes([byte]);
        lastKey = key;
      },
      leave,
      fail(error: unknown): void {
        failures.push(error);
        leave();
      },
    });
    // This stays: a terminal that has hung up reports its error late.
    process.stdin.on('error', leave);
    try {
      terminal.open();
      const stop = await play(run, pacing, leaving.signal, () => {
        tend();
        terminal.refresh();
      });
      if (failures.length > 0) throw failures[0];
      return stop;
    } finally {
      terminal.close();
    }
  });
}
