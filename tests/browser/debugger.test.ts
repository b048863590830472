import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { button, running, screenShows } from '../support/program-page.js';

const reason = (page, text) => page.locator('.debug-reason', { hasText: text }).waitFor();

it('goes back from the end of a game to who wrote a byte, and lifts that routine', async () => {
  const page = await running(readFileSync('examples/minefield.lst', 'utf8'));
  await screenShows(page, 'GAME OVER');
  await button(page, 'Debug').click();
  await page.locator('.debug-data input').fill('$06F0');
  await page.getByTitle('Watch $06F0').click();
  await button(page, 'Continue back').click();
  await reason(page, 'DEC $06F0 at $0613 wrote $00');
  expect(await page.locator('.debug-code [aria-current]').textContent()).toContain('BEQ $062F');
  expect(await page.locator('.program-picture').textContent()).not.toContain('GAME OVER');
  await page.getByRole('img', { name: /The beam is on scan line \d+/ }).waitFor();
  await button(page, 'TypeScript').click();
  await page.getByText('if (value === 42) {').waitFor();
  await page.getByLabel('Timeline').fill('0');
  await reason(page, 'At the start');
});

it('keeps a breakpoint in live play, and takes commands', async () => {
  const page = await running('10 INPUT N\n20 PRINT N*2\n30 GOTO 10\n');
  await screenShows(page, '?');
  await button(page, 'Debug').click();
  await button(page, 'BASIC').click();
  await page.getByRole('button', { name: 'PRINT N*2' }).click();
  await button(page, 'Play from here').click();
  await page.locator('.program-keys').focus();
  await page.keyboard.type('21\n');
  await reason(page, 'Breakpoint 1: line 20');
  await page.getByLabel('Command').fill('set N=500; delete; statemnet');
  await page.keyboard.press('Enter');
  await page.getByText('Did you mean statement?').waitFor();
  await button(page, 'Play from here').click();
  await screenShows(page, '1000');
});
