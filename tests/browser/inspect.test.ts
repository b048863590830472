import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatSave, saveOf } from '../../src/tanktics/game/save.js';
import { dropFile, openPage } from '../support/browser.js';
import { tanktics } from '../support/cli.js';
import { newGame, playOut } from '../support/game.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const calls = (page) => page.getByRole('listbox', { name: 'Calls' }).getByRole('option');
const state = (page) => page.locator('.inspect-code').innerText();
const atInstruction = (page, number) =>
  page.locator('.inspect-place', { hasText: new RegExp(`^${number} of`) }).waitFor();

it('asks before showing a live game, then steps a call both ways beside the board', async () => {
  const { keys } = playOut(2, 9).game;
  const game = newGame(9);
  for (const key of keys) if (game.view.turn < 3) game.type(key);
  const page = await openPage();
  await dropFile(page, 'game.json', formatSave(saveOf(game)));
  await page.waitForFunction(() => /"seed":\s*9\b/.test(Object.values(localStorage).join()));
  await button(page, 'Inspect').click();
  await button(page, 'Reveal the hidden tanks').waitFor();
  expect(await page.locator('.inspect').textContent()).not.toMatch(/cycles|=/);
  await button(page, 'Reveal the hidden tanks').click();
  await page.getByLabel('Routine', { exact: true }).selectOption('move');
  await page.getByRole('listbox', { name: 'Calls' }).press('ArrowDown');
  await page.getByText('Emulated and native agree').waitFor();

  await button(page, 'Go to the start').click();
  const start = await state(page);
  for (let steps = 0; steps < 4; steps++) await button(page, 'Step forward').click();
  await atInstruction(page, 4);
  expect(await page.locator('.inspect-source [aria-current]').innerText()).toContain('sta rammed');
  for (let steps = 0; steps < 4; steps++) await page.keyboard.press('ArrowLeft');
  await atInstruction(page, 0);
  expect(await state(page)).toBe(start);
  await page.locator('.inspect-source').getByText('sta spent').click();
  await atInstruction(page, 3);
  await page.getByRole('listbox', { name: 'Calls' }).press('End');
  await page.locator('.inspect-scores tbody tr').nth(5).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);

  await button(page, 'Play').click();
  await button(page, 'Inspect').click();
  await calls(page).first().waitFor();
});

it('opens a trace, keeps its names as text, and keeps it open when a bad one follows', async () => {
  const page = await openPage();
  const trace = tanktics('trace sight players=C4 computers=H9 --format jsonl').stdout;
  await dropFile(page, '<img src=x>.jsonl', trace);
  await page.getByRole('heading', { name: '<img src=x>.jsonl' }).waitFor();
  await calls(page).filter({ hasText: 'unchecked' }).click();
  await calls(page).filter({ hasText: 'agree' }).waitFor();
  await page.getByText('Your A looks from C4 to H9.').waitFor();

  await dropFile(page, 'bad.jsonl', trace.split('\n').with(6, 'oops').join('\n'));
  await page.getByRole('alert').getByText('bad.jsonl: line 7: this is not valid JSON').waitFor();
  await dropFile(page, 'path.txt', tanktics('trace path from=A1 to=C5').stdout);
  await page.getByRole('alert').getByText('the page opens only JSONL traces').waitFor();
  await button(page, 'Step forward').click();
  await atInstruction(page, 1);
});

async function inspectingGame(options) {
  const page = await openPage(options);
  await dropFile(page, 'game.json', formatSave(saveOf(playOut(2, 9).game)));
  await page.waitForFunction(() => /"seed":\s*9\b/.test(Object.values(localStorage).join()));
  await button(page, 'Inspect').click();
  await calls(page).first().waitFor();
  await page.locator('.inspect-count progress').waitFor({ state: 'detached' });
  return page;
}

it('shows a new filter from its top, steps from anywhere, and is as it was left on the next visit', async () => {
  const page = await inspectingGame();
  const list = page.getByRole('listbox', { name: 'Calls' });
  const filter = page.getByLabel('Filter the calls');
  await list.evaluate((box) => box.scrollTo(0, 900));
  await page.locator('#call-1').waitFor({ state: 'detached' });
  await filter.fill('move');
  await expect.poll(() => list.evaluate((box) => box.scrollTop)).toBe(0);
  await calls(page).first().click();
  await page.getByText(/^Enemy [A-P] is at/).waitFor();

  await page.locator('.inspect-board .board-map').click();
  await page.keyboard.press('Shift+N');
  await page.locator('.inspect-scores tbody tr').first().waitFor();
  await page.keyboard.press('End');
  await page.locator('.inspect-scores [aria-current]').waitFor();
  await page.locator('.inspect-board .arrow-route').waitFor({ state: 'attached' });
  const left = await state(page);
  await filter.press('Home');
  await button(page, 'Play').click();
  await page.keyboard.press('Home');
  await button(page, 'Inspect').click();
  expect([await state(page), await filter.inputValue()]).toEqual([left, 'move']);
});

it.each([
  [390, 664],
  [390, 844],
  [844, 390],
])('has room for the source and the board at %i by %i', async (width, height) => {
  const page = await inspectingGame({ viewport: { width, height }, hasTouch: true });
  await page.getByLabel('Routine', { exact: true }).selectOption('move');
  await calls(page).first().tap();
  await button(page, 'Go to the end').tap();
  for (const pane of ['.inspect-board', '.inspect-source']) {
    await page.locator(pane).scrollIntoViewIfNeeded();
    const box = await page.locator(pane).boundingBox();
    expect(box.height, pane).toBeGreaterThan(200);
    expect(box.width, pane).toBeGreaterThan(0.85 * width);
    expect(box.x + box.width, pane).toBeLessThanOrEqual(width);
  }
});

it('opens a cut trace with a word, and says why a filter finds nothing in it', async () => {
  const page = await openPage();
  const trace = tanktics('trace sight players=C4 computers=H9 --format jsonl').stdout;
  await dropFile(page, 'cut.jsonl', trace.slice(0, -30));
  await page.getByText('The trace is cut short').waitFor();
  const filter = page.getByLabel('Filter the calls');
  await filter.fill('turn=2');
  await page.getByText('Only the calls of a game played here have turns').waitFor();
  await filter.fill('agree');
  await button(page, 'Check them all').click();
  await calls(page).filter({ hasText: 'agree' }).waitFor();
});

it('can be stopped while it reads a long trace', async () => {
  const page = await openPage();
  const [header, ...lines] = readFileSync('fixtures/formats/v1.trace.jsonl', 'utf8').split('\n');
  const step = lines.find((line) => line.includes('"step"'));
  await page.evaluate(
    ([header, step]) => {
      const thousands = new Blob([`${step}\n`.repeat(10_000)]);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([`${header}\n`, ...Array(1000).fill(thousands)], 'long.jsonl'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [header, step],
  );
  await page.locator('.inspect-reading progress:not([value="0"])').waitFor();
  await page.locator('.inspect-reading').getByRole('button', { name: 'Stop' }).click();
  await page.getByText(/Reading stopped \d+% of the way/).waitFor();
  await calls(page).first().click();
  await page.getByRole('region', { name: /^Disassembly/ }).waitFor();
});
