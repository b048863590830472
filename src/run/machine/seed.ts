/** A real Atari's RANDOM depends on timing that no two starts share. A seed stands in for that. */

import type { Machine } from '../../machine/machine.js';

const STATES = 0x1ffff;
/** A prime, which sets neighbouring seeds far apart. */
const STRIDE = 40_507;
/** The register's short mode would never leave a state whose low nine bits are all 0. */
const LOW_NINE = 0x1ff;

/** To be called once a frame. Whenever POKEY has been reset, which starts its noise afresh, the seed moves it on. */
export function applySeed(machine: Machine, seed: number): void {
  const { pokey } = machine.chips;
  const { cycles, cyclesPerFrame } = machine;
  const noise = pokey.noiseState;
  if (noise.isHeld || noise.startedAt < cycles - cyclesPerFrame - (cycles % cyclesPerFrame)) return;
  const register = (((seed % STATES) * STRIDE) % STATES) + 1;
  pokey.restore({
    ...pokey.save(),
    noise: { ...noise, since: cycles, register: register & LOW_NINE ? register : register + 1 },
  });
}
