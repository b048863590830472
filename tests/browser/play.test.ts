import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hexLabel } from '../../src/hex/labels.js';
import { autoplay } from '../../src/tanktics/game/auto/autoplay.js';
import { Game } from '../../src/tanktics/game/game.js';
import { driveOf, orderFor, routesFor } from '../../src/tanktics/game/preview.js';
import { nativeEngine } from '../../src/tanktics/routines/engines.js';
import { dropFile, openPage } from '../support/browser.js';
import { json, scratchFolder, tanktics } from '../support/cli.js';
import { alert, button, click, kept, pick } from '../support/play-page.js';

/** Gives the order that the automatic player would, with the mouse alone. */
async function clickOrder(page, view, order) {
  const { unit } = view.prompt;
  if (order === 'L') return click(page, 'Look');
  if (order === '0') await click(page, 'Pass');
  else if (order.startsWith('F')) await click(page, new RegExp(`^Fire at ${order[1]}`));
  else {
    const [, steps, turns] = /^([1-6]*)(.*)$/.exec(order);
    if (steps) {
      const end = hexLabel(driveOf(view, unit, steps).end.hex);
      const enemy = view.contacts.find(
        (contact) =>
          !contact.destroyed && hexLabel(contact.hex) === end && view.players[unit].sighted.includes(contact.enemy),
      );
      await (enemy ? click(page, /^Ram/) : pick(page, end));
    }
    for (const turn of turns) await click(page, turn === '7' ? /Turn left/ : /Turn right/);
  }
  await click(page, 'Confirm');
}

describe('the Play view', () => {
  it('plays a game to its end by clicks, through a reload, as the command line plays it', async () => {
    const page = await openPage();
    await page.getByLabel(/Line defence/).check();
    await click(page, 'Remove one');
    await page.getByLabel('Seed').fill('12');
    await click(page, 'Start the battle');

    const twin = new Game({ seed: 12, engine: nativeEngine });
    let { view } = twin;
    let hasReloaded = false;
    for (const { keys } of autoplay(twin, { scenario: 4, tanks: [3, 3], enemy: 1 })) {
      const { kind } = view.prompt;
      if (kind === 'place') {
        await pick(page, keys.trim());
        await click(page, 'Confirm');
      } else if (kind === 'facing') await click(page, keys === '2' ? /north-east/ : /south-east/);
      else if (kind === 'unit') await click(page, keys === 'X' ? 'End turn' : new RegExp(`^Unit ${keys},`));
      else if (kind === 'order') await clickOrder(page, view, keys.trim());
      ({ view } = twin);
      if (view.turn === 3 && !hasReloaded) {
        await page.reload();
        hasReloaded = true;
      }
    }
    expect(hasReloaded).toBe(true);
    await page
      .getByRole('region', { name: 'Orders' })
      .getByText(/^YOU (WIN|LOSE)/)
      .waitFor();
    const { keys, screen } = await kept(page);
    expect({ keys, screen }).toEqual(
      (({ keys, screen }) => ({ keys, screen }))(json('play --auto --scenario 4 --tanks 3,3 --enemy 1 --seed 12')),
    );
    expect((await page.locator('.play-screen').innerText()).replace(/\s+/g, '')).toContain(
      screen[18].replaceAll(' ', ''),
    );
  });

  it('is played by keyboard alone, with typed orders or the board cursor', async () => {
    const page = await openPage({ hash: 'seed=5' });
    await page.keyboard.type('12331al\n');
    await page.keyboard.type('49');
    await page.keyboard.press('Backspace');
    await page.getByText(/^To \w+ .* facing 4/).waitFor();
    await page.keyboard.type('\nb');
    const board = page.getByRole('application');
    for (let tabs = 0; tabs < 20 && !(await board.evaluate((map) => map === document.activeElement)); tabs++) {
      await page.keyboard.press('Tab');
    }
    for (const key of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
    expect((await kept(page)).keys).toBe('12331AL\n49\b\nB4\n');
  });

  it('previews without rolling a die or showing a hidden tank', async () => {
    const page = await openPage({ hash: 'seed=5&keys=1131A' });
    await button(page, 'Look').waitFor();
    const before = await kept(page);
    const game = new Game({ seed: 5, engine: nativeEngine });
    game.type('1131A');
    const route = routesFor(game.view, 0).at(-1);
    await pick(page, hexLabel(route.hex));
    await page.getByText(`${route.cost} of 11 points`).waitFor();
    const shown = await page.locator('.play').innerHTML();
    expect(await kept(page)).toEqual(before);

    // The same position with the enemy somewhere else must look exactly the same.
    const moved = structuredClone(before);
    moved.state.computers[0].hex = hexLabel(route.hex);
    await dropFile(page, 'moved.json', JSON.stringify(moved));
    await click(page, 'Dismiss');
    await pick(page, hexLabel(route.hex));
    await page.getByText(`${route.cost} of 11 points`).waitFor();
    expect(await page.locator('.play').innerHTML()).toBe(shown);
    await click(page, 'Confirm');
    expect((await kept(page)).keys).toBe(`1131A${orderFor(game.view, route)}\n`);
    expect((await kept(page)).screen.join()).toContain('RAM');
  });

  it('passes saves both ways, and a link gives the same game', async () => {
    const cwd = scratchFolder();
    tanktics('play --seed 9 --rules manual --save from-cli.json', { cwd, input: '22585AL\n0\nX' });
    const page = await openPage();
    await dropFile(page, 'from-cli.json', readFileSync(join(cwd, 'from-cli.json')));
    await click(page, 'Play this turn for me');
    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Save')]);
    writeFileSync(join(cwd, 'from-page.json'), readFileSync(await download.path()));
    expect(json('replay from-page.json', { cwd })).toMatchObject({ matches: true, turns: 3 });

    await click(page, 'Link');
    const other = await openPage({ hash: new URL(await page.getByLabel('Link to this game').inputValue()).hash });
    await other.getByText('Turn 3 ·').waitFor();
    expect(await kept(other)).toEqual(await kept(page));
    expect(new URL(other.url()).hash).toBe('');
  });

  it('answers a bad file or link with a message, and keeps the game', async () => {
    const page = await openPage({ hash: 'seed=5&keys=1131' });
    await page.getByText('Turn 1 ·').waitFor();
    const before = await kept(page);
    await dropFile(page, '<img src=x>.json', JSON.stringify(before).slice(0, 300));
    expect(await alert(page)).toMatch(/^<img src=x>.json: line 1, column \d+: the file is cut short/);
    await click(page, 'Dismiss');
    await page.evaluate(() => location.assign('#game=1.AAAA'));
    expect(await alert(page)).toMatch(/link cannot be opened/);
    expect(await kept(page)).toEqual(before);

    await page.evaluate(() => location.assign('#seed=6&keys=315'));
    await click(page, 'Go back to it');
    expect(await kept(page)).toEqual(before);
  });

  it('gives Enter to the game after a click, and keeps the unit through an Enter after its letter', async () => {
    const page = await openPage({ hash: 'seed=7&keys=233341' });
    await click(page, 'Play this turn for me');
    const { keys } = await kept(page);
    await page.keyboard.type('a\nl\n\n');
    expect((await kept(page)).keys).toBe(`${keys}AL\n\n`);
  });

  it('says why a hex cannot be picked, and has help that takes no orders', async () => {
    const page = await openPage({ hash: 'seed=5&keys=4131' });
    await pick(page, 'A5');
    await page.getByText('A5 is outside columns H-L').waitFor();
    await page.keyboard.type('?');
    await page.getByText('Where one was last seen').waitFor();
    await page.keyboard.type('j');
    await page.keyboard.press('Escape');
    expect((await kept(page)).keys).toBe('4131');
  });

  it.each([
    ['map', () => readFileSync('disasm/map.txt'), /Your own map/],
    ['Altirra trace', () => tanktics('trace reverse direction=1 --format altirra').stdout, /trace-show/],
    ['atari800 trace', () => tanktics('trace reverse direction=1 --format atari800').stdout, /trace-show/],
    ['Perfetto trace', () => tanktics('trace reverse direction=1 --format perfetto').stdout, /open it in Perfetto/],
  ])('says what to do with a dropped %s', async (_, content, advice) => {
    const page = await openPage();
    await dropFile(page, 'file.txt', content());
    expect(await alert(page)).toMatch(advice);
  });

  it.each([
    [1366, 768],
    [1024, 768],
    [820, 1180],
    [768, 1024],
  ])('fits %i by %i with eight units', async (width, height) => {
    const page = await openPage({
      viewport: { width, height },
      hash: 'seed=5&keys=28123456781A',
      hasTouch: width < 1366,
    });
    await click(page, 'Pass');
    const box = await button(page, 'Confirm').boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
  });
});
