import { describe, expect, it } from 'vitest';
import { openPage } from '../support/browser.js';
import { button, click, kept, pick } from '../support/play-page.js';

const SET_UP = '233341';
const openGame = (keys = '') => openPage({ hash: `seed=374385&keys=${SET_UP}${keys}` });
const drafted = (page) => page.locator('.draft span').allInnerTexts();
const state = async (page) => (await kept(page)).state;

async function withPickedMove() {
  const page = await openGame('B');
  await pick(page, 'N11');
  await page.getByText(/^To N11/).waitFor();
  return page;
}

describe('the keyboard in the Play view', () => {
  it('gives Enter to Cancel when Tab has led there', async () => {
    const page = await openGame();
    await page.keyboard.type('A22');
    const cancel = button(page, 'Cancel');
    for (let tabs = 0; tabs < 40 && !(await cancel.evaluate((each) => each === document.activeElement)); tabs++) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    expect((await kept(page)).keys).toBe(`${SET_UP}A22\b\b`);
  });

  it('gives Enter to the game when the focus has only come back from Help', async () => {
    const page = await openGame();
    await click(page, /^Unit A/);
    await click(page, 'Pass');
    await page.keyboard.type('?');
    await click(page, 'Close');
    await page.keyboard.type('?');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Enter');
    expect((await kept(page)).keys).toBe(`${SET_UP}A0\n`);
  });

  it('adds a typed turn to a picked move', async () => {
    const page = await withPickedMove();
    const facing = Number(/facing (\d)/.exec((await drafted(page))[0])?.[1]);
    await page.keyboard.type('8\n');
    expect((await state(page)).players[1]).toMatchObject({ hex: 'N11', facing: (facing % 6) + 1, acted: true });
  });

  it('ends the turn on X with a unit selected, and asks first if an order would be lost', async () => {
    const page = await openGame();
    await page.keyboard.type('ax');
    expect((await state(page)).turn).toBe(2);
    await page.keyboard.type('a7x');
    expect(await drafted(page)).toEqual([expect.stringMatching(/^End the turn/)]);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Enter');
    expect((await kept(page)).keys).toMatch(/7\n$/);
    expect((await state(page)).turn).toBe(2);
  });

  it('ends one turn when X is held down', async () => {
    const page = await openGame();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('x');
    expect((await state(page)).turn).toBe(2);
  });

  it('starts no game from digits typed at the set-up form', async () => {
    const page = await openPage();
    await page.keyboard.type('1131');
    await click(page, 'Add a unit');
    await page.keyboard.type('1131');
    expect(await kept(page)).toBeNull();
    await click(page, 'Start the battle');
    expect((await kept(page)).keys).toBe('2433441');
  });
});

describe('a picked move', () => {
  it.each([
    ['Look', (page) => click(page, 'Look'), [false, true, false]],
    ['a typed look', (page) => page.keyboard.type('l\n'), [false, true, false]],
    ['Look with all', (page) => click(page, 'Look with all'), [true, true, true]],
    ['a reload', (page) => page.reload(), [false, false, false]],
    ['a click on its own unit', (page) => click(page, /^Unit B/), [false, false, false]],
  ])('survives %s', async (_, interrupt, looked) => {
    const page = await withPickedMove();
    await interrupt(page);
    await button(page, 'Pass').waitFor();
    expect(await drafted(page)).toEqual([expect.stringMatching(/^To N11/)]);
    await click(page, 'Confirm');
    const { players } = await state(page);
    expect(players[1].hex).toBe('N11');
    expect(players.map((unit) => unit.looked)).toEqual(looked);
  });
});

describe('a double click', () => {
  it('plays one turn, and two single clicks play two', async () => {
    const page = await openGame();
    await button(page, 'Play this turn for me').dblclick();
    expect((await state(page)).turn).toBe(2);
    await click(page, 'Play this turn for me');
    expect((await state(page)).turn).toBe(3);
  });

  it('ends one turn and asks about no other, but still turns twice and confirms a hex', async () => {
    const page = await openGame('A0%0AB0%0AC0%0A');
    await button(page, 'End turn').dblclick();
    expect(await drafted(page)).toEqual([]);
    await click(page, /^Unit A/);
    await button(page, /Turn left/).dblclick();
    await click(page, 'Confirm');
    await click(page, /^Unit B/);
    await page.locator('.play [data-hex="N11"]').dblclick({ force: true });
    expect((await kept(page)).keys).toMatch(/XA77\nB\d+\n$/);
  });
});

describe("scenario 4's facing question", () => {
  it.each([
    ['Esc', (page) => page.keyboard.press('Escape')],
    ['a button', (page) => click(page, 'Take back J12')],
    ['the next pick', async () => {}],
  ])('lets the hex be taken back by %s', async (_, takeBack) => {
    const page = await openPage({ hash: 'seed=5&keys=42331J10%0A2J12%0A' });
    await page.getByText('which way does it face?').waitFor();
    await takeBack(page);
    await pick(page, 'K12');
    expect(await drafted(page)).toEqual(['Place B on K12']);
    await page.keyboard.type('\n3');
    expect((await kept(page)).keys).toBe('42331J10\n2K12\n3');
    await click(page, 'New game');
    expect(await page.getByText('Recent games').count()).toBe(0);
  });
});

it('reports a kill in a turn that was played for the player', async () => {
  const page = await openPage({ hash: 'seed=1&keys=235551' });
  for (let turn = 1; turn <= 5; turn++) {
    await click(page, 'Play this turn for me');
    await expect.poll(async () => (await state(page)).turn).toBe(turn + 1);
  }
  expect(await page.getByRole('log').innerText()).toContain('HIT! ENEMY D LOST AT P12');
});
