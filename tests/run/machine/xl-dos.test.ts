import { expect, it } from 'vitest';
import { openMedium } from '../../../src/media/open-medium.js';
import { writeAtr } from '../../../src/media/write-disk.js';
import { planBoot } from '../../../src/run/machine/boot-plan.js';

it.each([
  ['X32G.DOS', undefined, '800xl'],
  ['XD23B.DOS', undefined, '800xl'],
  ['X32G.DOS', '800', '800'],
  ['XBW130.DOS', undefined, '800'],
])('boots %s, with the model %s, on the %s', (name, model, expected) => {
  const disk = openMedium(writeAtr([{ name, bytes: Uint8Array.of(0) }]), 'dos.atr');
  expect(planBoot(disk, { model }).model).toBe(expected);
});
