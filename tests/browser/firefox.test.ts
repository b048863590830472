import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { paletteOf } from '../../src/run/palette.js';
import { findBrowser } from '../support/browser.js';
import { json } from '../support/cli.js';
import { measure, PHONES } from '../support/layout.js';
import { startServer } from '../support/web-server.js';

const TEST_GAME = '#seed=374385&keys=233341';

let browser: Awaited<ReturnType<typeof puppeteer.launch>>;
let server: Awaited<ReturnType<typeof startServer>>;

// Playwright needs its own build of Firefox. Puppeteer drives the stock one, over WebDriver BiDi.
beforeAll(async () => {
  server = await startServer();
  browser = await puppeteer.launch({ browser: 'firefox', executablePath: findBrowser('firefox-esr', 'firefox') });
});
afterAll(() => Promise.allSettled([browser?.close(), server?.stop()]));

/** The page with storage of its own. The test fails on any page error. */
async function openPage(hash, width = 1280, height = 800) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const problems: unknown[] = [];
  page.on('pageerror', (error) => problems.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await page.setViewport({ width, height });
  await page.goto(server.url + hash);
  return page;
}

const click = (page, name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
const see = (page, text) => page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
const box = async (page, selector) => (await page.evaluate(measure, selector)).at(-1);
const kept = async (page) => JSON.parse(await page.evaluate(() => sessionStorage.getItem('tanktics.game')));

describe('the page in Firefox', () => {
  it('sets up a game, takes typed orders, keeps them through a reload, and ends', async () => {
    const page = await openPage('');
    await page.locator('.set-up [inputmode="numeric"]').click({ count: 3 });
    await page.keyboard.type('12');
    await click(page, 'Start the battle');
    await see(page, 'Turn 1 ·');
    await page.keyboard.type('a0\n');
    await page.reload();
    await page.waitForSelector('[aria-label^="Unit A"][aria-label$="done"]');
    await click(page, 'Look with all');
    await page.waitForSelector('.news p');
    await click(page, 'End game');
    await click(page, 'Confirm');
    await see(page, 'You left on turn 1');

    const { seed, keys, screen } = await kept(page);
    expect(seed).toBe(12);
    expect(keys).toMatch(/A0\nBL\n.*Q\n$/s);
    expect(json('play --classic --seed 12', { input: keys }).screen).toEqual(screen);
  });

  it.each(PHONES)('shows the board, the order and the report at %i by %i', async (width, height) => {
    const page = await openPage(TEST_GAME, width, height);
    await page.locator('[aria-label^="Unit B"]').click();
    const board = await box(page, '.play .board');
    expect((board.width * board.height) / (width * height)).toBeGreaterThan(0.5);
    const hex = await box(page, '.play [data-hex="O10"]');
    expect(hex.height).toBeGreaterThan(28);
    await page.mouse.click(hex.x + hex.width / 2, hex.y + hex.height / 2);
    await see(page, 'To O10');
    const draft = await page.evaluate(measure, '.draft > *');
    expect(draft.map(({ isWhole }) => isWhole)).toEqual([true, true, true]);
    expect(draft[0].width).toBeGreaterThan(150);
    await click(page, 'Confirm');
    await page.waitForSelector('.news p');
    expect((await box(page, '.news p')).isWhole).toBe(true);

    await page.locator('.play [aria-label="Zoom in"]').click();
    expect((await box(page, '.play [data-hex="O10"]')).height).toBeGreaterThan(1.4 * hex.height);
  });

  it('runs what is typed at READY, and shows its colour', async () => {
    const page = await openPage('');
    await click(page, 'Run a program');
    await click(page, 'Type in BASIC');
    await see(page, 'READY');
    await page.keyboard.type('setcolor 2,3,4:? 1100+11\n');
    await see(page, '1111');
    const colour = () =>
      page.$eval('.program canvas', (canvas) => [
        ...canvas
          .getContext('2d')
          .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
          .data.subarray(0, 3),
      ]);
    await expect.poll(colour, { timeout: 20_000 }).toEqual([...paletteOf(false).subarray(3 * 0x34, 3 * 0x35)]);
  });

  it('plays a turn by itself, and shows its calls and the sheets to print', async () => {
    const page = await openPage(TEST_GAME);
    await click(page, 'Play this turn for me');
    await see(page, 'Turn 2 ·');
    await click(page, 'Inspect');
    await click(page, 'Reveal the hidden tanks');
    await page.locator('[aria-label="Calls"] [role="option"]').click();
    await page.waitForSelector('.inspect-board .board-map', { visible: true });
    expect((await box(page, '.inspect-board .board-map')).height).toBeGreaterThan(150);
    await click(page, 'Print');
    await page.waitForSelector('.print-sheet', { visible: true });
  });
});
