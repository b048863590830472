import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { dropFile, openPage } from '../support/browser.js';
import { button, click } from '../support/play-page.js';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true };
const pick = (page, label) => page.locator(`.tabletop-game [data-hex="${label}"]`).click({ force: true });
const headline = (page) => page.locator('.tabletop-orders h2').innerText();

async function started(game, side, options?) {
  const page = await openPage(options);
  await click(page, 'Tabletop');
  await click(page, game);
  const form = page.locator('.tabletop-start');
  await form.getByLabel('You play').selectOption(side);
  await form.getByLabel('Seed').fill('5');
  await click(page, 'Start');
  return page;
}

async function playToTheEnd(page) {
  const [auto, ending] = [button(page, 'Play this phase for me'), page.locator('.tabletop-ending')];
  while (!(await ending.isVisible())) await auto.dispatchEvent('click');
  return ending.innerText();
}

it('plays the Ogre to the end, and replays it', async () => {
  const page = await started(/^OGRE/, 'Ogre');
  await pick(page, '0822');
  await click(page, 'Move to 0822');
  expect(await page.getByLabel('Reports').last().innerText()).toContain('The Ogre moves to 0822');
  expect(await playToTheEnd(page)).toContain('victory');
  await page.getByLabel('Replay').fill('2');
  expect(await headline(page)).toContain('Turn 2');
});

it('orders a whole company at once on a phone, keeps the game over a reload, and plays it out', async () => {
  const page = await started(/^TANK!/, 'Blue', PHONE);
  await pick(page, '2101');
  await click(page, 'Enter at 2101');
  await click(page, 'All');
  await pick(page, '2106');
  const { y, height } = await button(page, 'A-E: form a line at 2106').boundingBox();
  expect([
    y + height < PHONE.viewport.height,
    (await page.locator('.tabletop-game .board').boundingBox()).height > 330,
  ]).toEqual([true, true]);
  await click(page, 'A-E: form a line at 2106');
  await click(page, 'Hand in the orders');
  await page.reload();
  await click(page, 'Tabletop');
  expect(await headline(page)).toContain('Turn 2');
  expect(await playToTheEnd(page)).toMatch(/wins|draw/);
});

it('plays Invasion by typed orders and then to the end', async () => {
  const page = await started(/^Invasion/, 'both');
  await page.getByLabel('Type an order').fill('sector a');
  await page.getByText('Take sector A').last().waitFor();
  await page.keyboard.press('Enter');
  expect(await headline(page)).toContain('set-up');
  expect(await playToTheEnd(page)).toContain('headquarters is destroyed');
});

it('shows nothing while the screen is passed', async () => {
  const page = await started(/^TANK!/, 'both');
  await click(page, 'Play this phase for me');
  expect(await page.locator('.tabletop-game').count()).toBe(0);
  await click(page, 'I am Red');
  expect(await headline(page)).toContain('Red: entry');
});

it('fetches the games only when asked, opens a save and a link, and prints only their sheets', async () => {
  const page = await openPage();
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('tabletop')));
  expect(await fetched()).toBe(false);
  await dropFile(page, 'ogre.json', readFileSync('fixtures/formats/v1.ogre.tabletop.json'));
  expect([await headline(page), await fetched()]).toEqual(['OGRE · Mark III · Turn 9 · Over', true]);
  const linked = await openPage({ hash: readFileSync('fixtures/formats/v1.tabletop-link.txt', 'utf8').trim() });
  expect(await linked.locator('.tabletop-ending').innerText()).toBe('Red wins: Blue is shaken.');
  await click(linked, 'Tables and printing');
  await linked.emulateMedia({ media: 'print' });
  const sheets = await linked
    .locator('.print-sheet:visible')
    .evaluateAll((all) => all.map((sheet) => `${sheet.ariaLabel} ${sheet.scrollHeight <= sheet.clientHeight + 1}`));
  expect([...new Set(sheets)]).toEqual(['Tables true', 'Map true', 'Counters true']);
});
