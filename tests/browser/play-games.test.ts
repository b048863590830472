import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { howToWin } from '../../src/tanktics/game/briefing.js';
import { dropFile, openPage } from '../support/browser.js';
import { alert, button, click, kept } from '../support/play-page.js';

const GAME = 'seed=374385&keys=233341';
const fixture = (name) => readFileSync(`fixtures/formats/${name}`, 'utf8');
const listed = (page) => page.getByRole('group', { name: 'Recent games' }).getByRole('button').allInnerTexts();
const terrain = (page) => page.locator('.play .board-drawing > :first-child').innerHTML();
const form = (page) => page.getByRole('form', { name: 'New game' });

async function openStored(entries) {
  const page = await openPage();
  await page.evaluate((stored) => void Object.assign(localStorage, stored), entries);
  await page.reload();
  return page;
}

async function follow(page, seed, keys) {
  await page.evaluate((hash) => location.assign(hash), `#seed=${seed}&keys=${keys}`);
  await expect.poll(async () => (await kept(page)).seed, { timeout: 30_000 }).toBe(seed);
}

async function choose(page, name, file, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, name)]);
  await chooser.setFiles({ name: file, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

describe('games that are replaced', () => {
  it('are listed after a reload, each once, as they were left', async () => {
    const page = await openPage({ hash: GAME });
    await click(page, 'Play this turn for me');
    const before = await kept(page);
    await follow(page, 5, '1131');
    await dropFile(page, 'game.json', JSON.stringify({ ...before, seed: 9 }));
    await page.getByText('Turn 2 ·').waitFor();
    await click(page, 'New game');
    await click(page, 'Start the battle');
    await page.reload();
    await click(page, 'New game');
    expect(await listed(page)).toEqual([
      'Hedgehog, turn 2, seed 9',
      'Meeting engagement, turn 1, seed 5',
      'Hedgehog, turn 2, seed 374385',
    ]);
    await click(page, /seed 374385/);
    await page.getByText('Turn 2 ·').waitFor();
    expect(await kept(page)).toEqual(before);
  });

  it('are kept eight at a time, and a finished one goes first', async () => {
    const page = await openPage({ hash: 'seed=1&keys=1131' });
    for (const seed of [2, 3, 4, 5, 6, 7, 8, 9]) await follow(page, seed, seed === 4 ? '1131AQ%0A' : '1131');
    await click(page, 'New game');
    expect((await listed(page)).map((title) => title.at(-1)).join('')).toBe('8765321');
  });

  it('come back on the board, not behind the form', async () => {
    const page = await openPage({ hash: GAME });
    await click(page, 'New game');
    await click(page, 'Start the battle');
    await button(page, 'Go back to it').dblclick();
    expect((await kept(page)).seed).toBe(374385);
    expect(await form(page).count()).toBe(0);
  });
});

describe("the browser's storage", () => {
  it('opens version 1 of the list and of the picked order', async () => {
    const list = fixture('v1.recent.json');
    const page = await openStored({
      'tanktics.game': JSON.stringify(JSON.parse(list).games[0]),
      'tanktics.recent': list,
      'tanktics.draft': fixture('v1.draft.json'),
    });
    await page.getByText(/^To N11/).waitFor();
    await click(page, 'New game');
    await click(page, 'Meeting engagement, turn 1, seed 5');
    expect(await kept(page)).toEqual(JSON.parse(list).games[1]);
  });

  it('lists a game that was kept before there was a list', async () => {
    const save = fixture('v1.save.json');
    const page = await openStored({ 'tanktics.game': save });
    await click(page, 'New game');
    await click(page, 'Start the battle');
    await click(page, 'New game');
    await click(page, new RegExp(`seed ${JSON.parse(save).seed}$`));
    expect((await kept(page)).state).toEqual(JSON.parse(save).state);
  });

  it("leaves a later release's list alone until it has been downloaded", async () => {
    const list = '{"format":"tanktics-recent","version":2}';
    const page = await openStored({ 'tanktics.recent': list });
    await click(page, 'Start the battle');
    await click(page, 'New game');
    await page.getByText(/The list cannot be read: .*version 2/).waitFor();
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, /start a new list/)]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(list);
    expect(await listed(page)).toEqual([]);
  });

  it('names a save by its seed and turn', async () => {
    const page = await openPage({ hash: `${GAME}X` });
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
    expect(download.suggestedFilename()).toBe('tanktics-374385-turn-2.save.json');
  });
});

describe('winning', () => {
  it('is explained on the form and in Help', async () => {
    const page = await openPage();
    expect(await form(page).innerText()).toContain(howToWin(2).join(' '));
    await page.getByLabel(/Assault/).check();
    expect(await form(page).innerText()).toContain(howToWin(3).join(' '));
    await click(page, 'Start the battle');
    await click(page, 'Help');
    expect(await page.getByRole('dialog').innerText()).toContain(howToWin(3).join(' '));
  });

  it('zooms out to the whole map at the end, on a phone', async () => {
    const page = await openPage({ hash: GAME, viewport: { width: 390, height: 664 }, hasTouch: true });
    const mapWidth = async () => (await page.locator('.play .board-map').boundingBox())?.width;
    await page.getByText('Turn 1 ·').waitFor();
    expect(await mapWidth()).toBeGreaterThan(390);
    await page.keyboard.type('aq\n');
    expect(await mapWidth()).toBeLessThanOrEqual(390);
  });

  it('shows every enemy at the end, and a key then opens the form', async () => {
    const page = await openPage({ hash: GAME });
    const enemies = page.locator('.play-board .counter-red');
    await page.getByText('Turn 1 ·').waitFor();
    expect(await enemies.count()).toBe(0);
    await page.keyboard.type('aq\n');
    expect(await enemies.count()).toBe(6);
    await page.keyboard.press('Space');
    await click(page, 'Back to the game');
    await page.keyboard.type('1131');
    expect(await form(page).count()).toBe(1);
    expect((await kept(page)).keys).toBe('233341AQ\n');
  });
});

describe('your own map and rules', () => {
  const stockMap = readFileSync('disasm/map.txt', 'utf8');

  it('are shown at once, and kept by New game until given up', async () => {
    const page = await openPage({ hash: GAME });
    const { map, rules } = await kept(page);
    const stock = await terrain(page);
    const ownMap = map.with(-1, 'F'.repeat(32)).join('\n');
    const ownRules = rules.map((line) => (/fire/.test(line) ? line.replace('20', '33') : line));
    await click(page, 'New game');
    await choose(page, 'Your own map', 'mine.txt', ownMap);
    await button(page, 'Map: mine.txt').waitFor();
    const own = await terrain(page);
    expect(own).not.toBe(stock);
    await choose(page, 'Your own rules', 'house.txt', ownRules.join('\n'));
    await button(page, 'Rules: house.txt').waitFor();
    await click(page, 'Start the battle');

    await page.reload();
    await click(page, 'New game');
    await click(page, 'Start the battle');
    expect(await terrain(page)).toBe(own);
    expect((await kept(page)).rules).toEqual(ownRules);
    expect(ownRules).not.toEqual(rules);
    for (const name of ['New game', 'Use the stock map', 'Use the stock rules', 'Start the battle'])
      await click(page, name);
    expect(await kept(page)).toMatchObject({ map, rules });
  });

  it('take an error away with the next good file, as a program does', async () => {
    const page = await openPage();
    await choose(page, 'Your own map', 'bad.txt', 'no map');
    expect(await alert(page)).toMatch(/^bad.txt/);
    await choose(page, 'Your own map', 'good.txt', stockMap);
    await button(page, 'Map: good.txt').waitFor();
    expect(await page.locator('.notice').count()).toBe(0);

    await dropFile(page, 'bad.json', '{"');
    await alert(page);
    await click(page, 'Run a program');
    await page
      .locator('.program-drop input[type=file]')
      .setInputFiles({ name: 'hi.lst', mimeType: 'text/plain', buffer: Buffer.from('10 PRINT 1\n') });
    await page.locator('.program').waitFor();
    expect(await page.locator('.notice').count()).toBe(0);
  });
});
