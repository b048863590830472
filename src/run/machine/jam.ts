/** Says why the 6502 has stopped. The built-in ROMs are JAM wherever Atari's have code that they lack. */

import { RAM_END } from '../../firmware/locations.js';
import { explainJam } from '../../firmware/rom/index.js';
import { formatAddress } from '../../input/numbers.js';
import type { Machine } from '../../machine/machine.js';
import type { BootPlan } from './boot-plan.js';
import { OS_START } from './hooks.js';

export function describeJam({ cpu: { pc }, chips: { map } }: Machine, { os, basic, model }: BootPlan): string {
  if (basic?.isBuiltIn && map.isBasicShown && pc >= RAM_END && pc < OS_START) {
    const place = `${formatAddress(pc)}, in the middle of Atari's BASIC`;
    return `the program jumped to ${place}, where the built-in one has no code: give Atari's ROM with --basic-rom`;
  }
  return (os.isBuiltIn && map.isOsShown && explainJam(pc, model)) || `the 6502 jammed at ${formatAddress(pc)}`;
}
