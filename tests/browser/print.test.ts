import { expect, it } from 'vitest';
import { PROGRAM_RULES } from '../../src/tanktics/game/rules.js';
import { formatSave, saveOf } from '../../src/tanktics/game/save.js';
import { dropFile, openPage } from '../support/browser.js';
import { newGame } from '../support/game.js';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const EVERY_LABEL = [...LETTERS, ...LETTERS.slice(0, 6).map((letter) => letter + letter)]
  .flatMap((column) => Array.from({ length: 24 }, (_, row) => `${column}${row + 1}`))
  .sort();

const showTab = (page, name) => page.getByRole('navigation').getByRole('button', { name }).click();

async function pagesOn(page, format) {
  const pdf = await page.pdf({ format, landscape: true });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
}

it('prints three sheets and nothing else from the Play tab', async () => {
  const page = await openPage();
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  expect(printed).toContain('Reference card');
  expect(printed).toBe(await page.locator('.print-sheets').innerText());
  expect(await pagesOn(page, 'A4')).toBe(3);
});

it('labels every hex on both maps, and cuts counters that fit their hexes', async () => {
  const page = await openPage();
  await showTab(page, 'Print');
  await page.getByRole('checkbox', { name: /four pages/ }).check();
  await page.emulateMedia({ media: 'print' });
  for (const [name, set] of [
    [/whole map/, 'Small'],
    [/quarter/, 'Large'],
  ]) {
    const labels = page.getByRole('region', { name }).locator('.print-hex-labels text');
    expect([...new Set(await labels.allTextContents())].sort()).toEqual(EVERY_LABEL);
    const topOf = async (label) => (await labels.getByText(label, { exact: true }).boundingBox()).y;
    const hexHeight = (await topOf('C3')) - (await topOf('C2'));
    const counters = page.locator('.print-counter-set', { hasText: set });
    const { height } = await counters.getByRole('img', { name: 'Soviet tank P' }).boundingBox();
    expect(height / hexHeight).toBeGreaterThan(0.8);
    expect(height / hexHeight).toBeLessThan(0.9);
    expect(await counters.getByRole('img', { name: 'German tank' }).allTextContents()).toEqual(LETTERS.slice(0, 8));
  }
  expect(await pagesOn(page, 'Letter')).toBe(7);
});

it('takes the reference card from the rules of the game in hand', async () => {
  const page = await openPage();
  const costs = { ...PROGRAM_RULES.costs, forest: 9 };
  const game = newGame(1, {
    rules: { ...PROGRAM_RULES, rose: [4, 5, 6, 1, 2, 3], costs, fireConstant: 8, jsMoves: 7 },
  });
  game.type('1131');
  await dropFile(page, 'game.json', formatSave(saveOf(game)));
  await page.getByRole('img', { name: /Directions: 4 north,/ }).waitFor();
  await showTab(page, 'Print');
  const card = page.getByRole('region', { name: 'Reference card' });
  const cellsOf = (name) => card.getByRole('row', { name }).getByRole('cell').allTextContents();
  expect(await cellsOf('forest')).toEqual(['9', '40', 'screens, hides']);
  expect(await cellsOf('JS-II')).toEqual(['7', '5', '3', '130', '7']);
  // (8 + 40) / (range × 24 × 4)
  expect((await cellsOf('Gun 40')).slice(0, 2)).toEqual(['50%', '25%']);
  expect(await card.getByRole('table', { name: 'units' }).getByRole('rowheader').count()).toBe(15);
});

it('says on the card how each scenario is won, and when the score counts', async () => {
  const page = await openPage();
  await showTab(page, 'Print');
  const words = await page.getByRole('region', { name: 'Reference card' }).innerText();
  expect(words).toContain('objective in scenarios 1, 3 and 5, and lose if an enemy enters it in 1, 2 and 4.');
  expect(words).toMatch(/The score counts only if you end the game.*Over 0 wins in 3 and 5,/);
});
