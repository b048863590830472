import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeAtr } from '../../src/media/write-disk.js';
import { exportFiles } from '../../src/tanktics/export/export.js';
import { dropFile, openPage } from '../support/browser.js';
import { json, scratchFolder, tanktics } from '../support/cli.js';

const HELLO = '10 DIM N$(20)\n20 PRINT "NAME";:INPUT N$\n30 PRINT "HELLO, ";N$;"!"\n';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const panel = (page) => page.getByRole('region', { name: 'The run' });
const status = (page, text) => panel(page).getByRole('status').filter({ hasText: text }).waitFor();
const screenShows = (page, text) => page.locator('.program-monitor', { hasText: text }).waitFor();
const message = (page, text) => page.getByRole('alert').getByText(text).waitFor();
const clock = (page) => page.locator('.program-clock').textContent();
const seconds = async (page) => Number(/([\d,]+) s of/.exec(await clock(page))[1].replaceAll(',', ''));
const diskOf = (programs) => writeAtr(Object.entries(programs).map(([name, text]) => ({ name, bytes: strToU8(text) })));

async function running(listing, name = 'test.lst') {
  const page = await openPage();
  await dropFile(page, name, listing);
  await page.locator('.program-keys:focus').waitFor();
  return page;
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

it('plays the exported disk as the command line does, and shows its calls in the inspector', async () => {
  const disk = exportFiles({ seed: 7 })['tanktics.atr'];
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'game.atr'), disk);
  const keys = '222221L\n11\n9';
  const { screen } = json(['run', 'game.atr', '--keys', keys], { cwd });
  const page = await running(disk, 'game.atr');
  await button(page, 'Flat out').click();
  await page.keyboard.type(keys);
  for (const row of screen.filter((each) => each.trim())) await screenShows(page, row.trim());
  await status(page, 'Waiting for input');
  await button(page, 'Inspect calls').click();
  await page.locator('.inspect-list h2', { hasText: 'game.atr' }).waitFor();
  await page.getByLabel('Filter the calls').fill('main.bas');
  await page.getByRole('listbox', { name: 'Calls' }).getByRole('option').first().click();
  await page.getByRole('region', { name: 'Registers' }).waitFor();
  expect(await page.getByRole('region', { name: 'The BASIC line' }).innerText()).toMatch(/^MAIN\.BAS \d+ .*USR/);
});

it("offers the reconstruction's own disk", async () => {
  const page = await openPage();
  await button(page, 'Run a program').click();
  await button(page, "Try the reconstruction's own disk").click();
  await button(page, 'Run MAIN.BAS').waitFor();
  await screenShows(page, 'TANKTICS');
});

it('takes keys and composed text, lets Tab out, and keeps markup as text', async () => {
  const name = '<img src=x>.lst';
  const page = await running(`5 PRINT "<b id=bold>"\n${HELLO}`, name);
  await page.keyboard.type('adx');
  await page.keyboard.press('Backspace');
  // As a tablet's keyboard writes a word, and then corrects it.
  const device = await page.context().newCDPSession(page);
  for (const text of ['a', 'ab'])
    await device.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await page.keyboard.insertText('am');
  await page.keyboard.insertText('é');
  await message(page, 'no Atari key types "é"');
  await page.keyboard.press('Enter');
  await screenShows(page, 'HELLO, ADAM!');
  await status(page, 'Ended');
  await screenShows(page, '<b id=bold>');
  await page.getByRole('region', { name: 'Files' }).getByText(name).first().waitFor();
  expect(await page.locator('img[src=x], #bold').count()).toBe(0);
  await page.keyboard.press('Tab');
  expect(await page.locator('.program-keys:focus').count()).toBe(0);
});

it.each([
  ['BASIC', '10 A=A+1:GOTO 10\n'],
  ['machine-code', '10 POKE 1536,76:POKE 1537,0:POKE 1538,6:A=USR(1536)\n'],
])('pauses, rests, stops and restarts an endless %s loop', async (_, listing) => {
  const page = await running(listing);
  const standsStill = async () => {
    await page.waitForTimeout(100);
    const before = await clock(page);
    await page.waitForTimeout(300);
    expect(await clock(page)).toBe(before);
  };
  await button(page, 'Flat out').click();
  await expect.poll(() => seconds(page), { timeout: 30_000 }).toBeGreaterThan(3);
  await button(page, 'Pause').click();
  await standsStill();
  await button(page, 'Resume').click();
  await button(page, 'Play').click();
  await standsStill();
  await button(page, 'Run a program').click();
  await button(page, 'Stop').click();
  await status(page, 'Stopped');
  await standsStill();
  await button(page, 'Restart').click();
  await status(page, 'Running');
});

it('refuses a bad or oversized file, and goes on with what was running', async () => {
  const page = await running(HELLO);
  await page.keyboard.type('gra');
  await dropFile(page, 'empty.atr', '');
  await message(page, 'empty.atr: the file is empty');
  await dropFile(page, 'blank.atr', diskOf({}));
  await message(page, 'no Atari BASIC program');
  const huge = join(scratchFolder(), 'huge.atr');
  writeFileSync(huge, Buffer.alloc(16 * 2 ** 20 + 1));
  await page.locator('.program input[type=file]').setInputFiles(huge);
  await message(page, 'over the limit of 16 MiB');
  await page.keyboard.type('ce\n');
  await screenShows(page, 'HELLO, GRACE!');
});

it('asks which image and which program, reports an error, and keeps written files', async () => {
  const writer = '10 OPEN #1,8,0,"D:SCORE":PRINT #1;"42":CLOSE #1:LPRINT "PAPER"\n';
  const images = { 'a.atr': diskOf({}), 'b.atr': diskOf({ 'ONE.LST': writer, 'TWO.LST': '70 A=1/0\n' }) };
  const page = await openPage();
  await dropFile(page, 'both.zip', zipSync(images));
  await button(page, 'Open b.atr').click();
  await button(page, 'Run ONE.LST').click();
  await status(page, 'Ended');
  await button(page, 'Run TWO.LST').click();
  await status(page, /error 11.*line 70/i);
  expect([...(await downloaded(page, 'Download SCORE'))]).toEqual([0x34, 0x32, 0x9b]);
  expect(String(await downloaded(page, 'Download printer-output.txt'))).toBe('PAPER\n');
});

it('passes a suspended run from the command line and back', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'hello.lst'), HELLO);
  tanktics('run hello.lst --keys gr --suspend first.json', { cwd });
  const page = await running(readFileSync(join(cwd, 'first.json')), 'first.json');
  await page.keyboard.type('a');
  await screenShows(page, 'NAME?GRA');
  writeFileSync(join(cwd, 'second.json'), await downloaded(page, 'Keep run'));
  expect(tanktics(['run', '--resume', 'second.json', '--keys', 'ce\n'], { cwd }).stdout).toContain('HELLO, GRACE!');
});

it('works the console keys and the joystick, by key and by button', async () => {
  const waits = ['PEEK(53279)<>6', 'PEEK(53279)<>3', 'STRIG(0)', 'STICK(0)<>6'];
  const page = await running(waits.map((test, n) => `${n}0 IF ${test} THEN ${n}0\n${n}5 ? "PAST ${n}"\n`).join(''));
  await page.keyboard.press('F4');
  await screenShows(page, 'PAST 0');
  await button(page, 'OPTION F2').click();
  await screenShows(page, 'PAST 1');
  await button(page, 'Joystick fire').press('Enter');
  await screenShows(page, 'PAST 2');
  await page.getByLabel('Joystick on arrows and Space').check();
  await page.getByLabel('Atari keyboard').press('ArrowUp+ArrowRight');
  await screenShows(page, 'PAST 3');
});
