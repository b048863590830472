import { describe, expect, it } from 'vitest';
import { openPage } from '../support/browser.js';
import { measure, PHONES } from '../support/layout.js';

const TEST_GAME = 'seed=374385&keys=233341';
/** Eight units on turn 2, when B can sight four enemies. */
const CROWDED_GAME = 'seed=1&keys=28555555551X';

const openPhone = (hash, width = 390, height = 664) => openPage({ viewport: { width, height }, hash, hasTouch: true });
const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const tap = (page, name) => button(page, name).tap();
const boxes = (page, selector) => page.evaluate(measure, `.play ${selector}`);
const box = async (page, selector) => (await boxes(page, selector)).at(-1);
const hex = (page, label) => box(page, `[data-hex="${label}"]`);
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const wholeOnes = async (page, selector) =>
  (await boxes(page, selector)).filter(({ isWhole }) => isWhole).map(({ text }) => text);

async function tapHex(page, label) {
  const { x, y } = middle(await hex(page, label));
  await page.touchscreen.tap(x, y);
}

/** Puts fingers down, slides each by its `dx` and `dy`, and lifts them. */
async function slide(page, fingers) {
  const steps = 8;
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const touchPoints = fingers.map(({ x, y, dx, dy }, id) => ({ id, x: x + dx * share, y: y + dy * share }));
    await session.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

describe.each(PHONES)('the Play view at %i by %i', (width, height) => {
  it('gives most of the screen to the board, and shows the whole order', async () => {
    const page = await openPhone(TEST_GAME, width, height);
    await button(page, /^Unit B/).waitFor();
    const board = await box(page, '.board');
    expect((board.width * board.height) / (width * height)).toBeGreaterThan(0.5);
    expect(await wholeOnes(page, '.board-zoom button')).toEqual(['+', '−']);

    await tap(page, /^Unit B/);
    const target = await hex(page, 'O10');
    expect(target.height).toBeGreaterThan(28);
    await tapHex(page, 'O10');
    await page.getByText(/^To O10/).waitFor();
    const order = await box(page, '.draft span');
    expect(order.isWhole).toBe(true);
    expect(order.width).toBeGreaterThan(150);
    expect(order.height).toBeLessThan(52);
    expect(await wholeOnes(page, '.draft button')).toEqual(['Confirm', 'Cancel']);
    expect((await box(page, '.board')).height).toBe(board.height);

    expect(await hex(page, 'O10')).toEqual(target);
    await tapHex(page, 'O10');
    await button(page, /^Unit B, .*O10, done/).waitFor();
    expect(await wholeOnes(page, '.news p')).toContainEqual(expect.stringContaining('O10'));
  });

  it('keeps eight units, the order and the last reports in view with four targets', async () => {
    const page = await openPhone(CROWDED_GAME, width, height);
    await tap(page, 'Look with all');
    await tap(page, /^Unit B/);
    expect(await button(page, /^Fire at/).count()).toBe(4);
    await button(page, /^Fire at/)
      .last()
      .tap();
    expect(await wholeOnes(page, '.draft > *')).toEqual([expect.stringMatching(/^Fire at/), 'Confirm', 'Cancel']);
    expect(await wholeOnes(page, '.units button')).toHaveLength(8);
    expect((await box(page, '.news p')).isWhole).toBe(true);
    expect((await wholeOnes(page, '.news p')).length).toBeGreaterThanOrEqual(3);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
  });

  it("has the other commands and the Atari's screen in its menu, and starts a game", async () => {
    const page = await openPhone(TEST_GAME, width, height);
    await tap(page, 'Menu');
    expect(await wholeOnes(page, '.commands button')).toEqual(expect.arrayContaining(['New game', 'Help']));
    expect((await box(page, '.atari-screen')).isWhole).toBe(true);
    expect(await button(page, 'Save').isVisible()).toBe(true);
    await tap(page, 'New game');
    expect(await wholeOnes(page, '[type="submit"]')).toEqual(['Start the battle']);
    await tap(page, 'Start the battle');
    await tap(page, /^Unit A/);
    expect((await hex(page, 'A1')).height).toBeGreaterThan(28);
  });
});

describe('the board on a phone', () => {
  it('pinches about the fingers and pans, and takes neither for a tap', async () => {
    const page = await openPhone(`${TEST_GAME}B`);
    await button(page, 'Look').waitFor();
    const before = await hex(page, 'O10');
    const { x, y } = middle(before);
    await slide(page, [
      { x, y: y - 30, dx: 0, dy: -30 },
      { x, y: y + 30, dx: 0, dy: 30 },
    ]);
    await expect.poll(async () => (await hex(page, 'O10')).height).toBeCloseTo(2 * before.height, 0);
    const held = middle(await hex(page, 'O10'));
    expect(Math.hypot(held.x - x, held.y - y)).toBeLessThan(3);
    expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);

    await slide(page, [{ x: 200, y: 250, dx: -100, dy: -100 }]);
    await expect.poll(async () => middle(await hex(page, 'O10')).x).toBeLessThan(x - 60);
    expect(middle(await hex(page, 'O10')).y).toBeLessThan(y - 60);
    expect(await boxes(page, ':is(.draft, .refusal)')).toEqual([]);
  });

  it('zooms out to the whole map, and in again, by its buttons', async () => {
    const page = await openPhone(TEST_GAME);
    while (await button(page, 'Zoom out').isEnabled()) await tap(page, 'Zoom out');
    expect((await box(page, '.board-map')).width).toBeCloseTo(390, 0);
    await tap(page, 'Zoom in');
    expect((await box(page, '.board-map')).width).toBeCloseTo(585, 0);
  });
});

describe('the panels', () => {
  it('give the reports room at 1280 by 800 with four targets', async () => {
    const page = await openPage({ viewport: { width: 1280, height: 800 }, hash: CROWDED_GAME });
    await button(page, 'Look with all').click();
    await button(page, /^Unit B/).click();
    expect(await button(page, /^Fire at/).count()).toBe(4);
    expect((await wholeOnes(page, '.news p')).length).toBeGreaterThanOrEqual(6);
    expect((await box(page, '.atari-screen')).isWhole).toBe(true);
    expect(await button(page, 'Look with all').isDisabled()).toBe(true);
  });

  it('end the game with no unit selected, say how it ended, and show the whole map', async () => {
    const page = await openPhone(TEST_GAME);
    await tap(page, 'End game');
    await tap(page, 'Confirm');
    await page.locator('.ending').waitFor();
    expect(await wholeOnes(page, '.ending')).toEqual([expect.stringMatching(/^You left on turn 1/)]);
    expect(await wholeOnes(page, '.commands button')).toEqual(['New game']);
    expect((await box(page, '.board-map')).width).toBeCloseTo(390, 0);
  });

  it('show the columns to deploy in, and all six facings', async () => {
    const page = await openPhone('seed=5&keys=4131');
    await page.getByText('pick its hex').waitFor();
    expect([(await hex(page, 'H12')).isWhole, (await hex(page, 'L12')).isWhole]).toEqual([true, true]);
    await tapHex(page, 'J10');
    await tap(page, 'Confirm');
    await page.getByText('which way').waitFor();
    expect(await wholeOnes(page, '.actions button')).toHaveLength(6);
  });

  it('do not say that guns moved', async () => {
    const page = await openPhone('seed=5&keys=315');
    await tap(page, 'End turn');
    await tap(page, 'Confirm');
    await page.getByText('Turn 2 ·').waitFor();
    expect(await wholeOnes(page, '.news p')).toEqual(['THE ENEMY GUNS HELD THEIR FIRE']);
  });
});
