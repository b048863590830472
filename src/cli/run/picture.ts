/** `--screenshot` and `--pixels`: the last frame of a run. */

import { ALL_OPCODES } from '../../cpu/opcodes.js';
import { CYCLES_PER_SCAN_LINE } from '../../machine/clock.js';
import { cropFrame } from '../../machine/gtia/picture.js';
import type { Machine } from '../../machine/machine.js';
import { screenshotOf } from '../../run/screenshot.js';
import { spareOthers } from '../files/failed-outputs.js';
import { writeWhole } from '../files/index.js';
import type { MachineFlags } from './machine-options.js';

/** The normal playfield. */
const PIXELS_WIDTH = 320;

/** A jam stops the run wherever the beam is, but a television would go on showing what ANTIC draws. */
function drawAfterJam(machine: Machine): void {
  const { scanLines } = machine.television;
  const state = machine.save();
  const linesLeft = scanLines - (Math.floor(machine.cycles / CYCLES_PER_SCAN_LINE) % scanLines);
  machine.isDrawing = true;
  for (let line = 0; line < linesLeft + scanLines; line++) machine.chips.antic.nextLine();
  machine.restore(state);
}

export function keepPicture(machine: Machine, { screenshot, pixels }: MachineFlags): void {
  if (screenshot === undefined && pixels === undefined) return;
  if (!ALL_OPCODES[machine.peek(machine.cpu.pc)]) drawAfterJam(machine);
  if (pixels !== undefined) spareOthers(() => writeWhole(pixels, cropFrame(machine.frame, PIXELS_WIDTH)));
  if (screenshot !== undefined) spareOthers(() => writeWhole(screenshot, screenshotOf(machine)));
}
