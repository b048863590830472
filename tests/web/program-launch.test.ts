import { expect, it } from 'vitest';
import { openMedium } from '../../src/media/open-medium.js';
import { writeAtr } from '../../src/media/write-disk.js';
import { launchOf, switchOn } from '../../src/web/program/launch.js';
import { FIRST_SETTINGS } from '../../src/web/program/settings.js';

it('gives Turbo-BASIC XL an XL, unless the user has chosen a model', () => {
  const words = Buffer.from('ENDPRO FCOLO RENU');
  const bytes = Uint8Array.of(255, 255, 0, 6, words.length - 1, 6, ...words);
  const launch = launchOf(openMedium(writeAtr([{ name: 'AUTORUN.SYS', bytes }]), 'turbo.atr'), 'turbo.atr');
  expect(switchOn(launch, FIRST_SETTINGS).machine.model.isXl).toBe(true);
  expect(switchOn(launch, { ...FIRST_SETTINGS, model: '800' }).machine.model.isXl).toBe(false);
});
