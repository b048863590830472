import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { exportFiles } from '../../src/tanktics/export/export.js';
import { dropFile, dropFiles, openPage } from '../support/browser.js';
import { json, scratchFolder, tanktics } from '../support/cli.js';
import {
  button,
  clock,
  diskOf,
  downloaded,
  message,
  running,
  screenShows,
  seconds,
  status,
} from '../support/program-page.js';

const HELLO = '10 DIM N$(20)\n20 PRINT "NAME";:INPUT N$\n30 PRINT "HELLO, ";N$;"!"\n';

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
  ['idle', '30 GOTO 30\n'],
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
  await status(page, 'Running');
  expect(JSON.parse(String(await downloaded(page, 'Keep run'))).format).toBe('tanktics-run');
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
  await dropFile(page, 'photo.png', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'));
  await message(page, 'photo.png: this is a PNG picture, which an Atari cannot run');
  await dropFile(page, 'notes.txt', 'Buy more disks.');
  await message(page, 'open a disk, tape, cartridge, XEX or BASIC program');
  const huge = join(scratchFolder(), 'huge.atr');
  writeFileSync(huge, Buffer.alloc(16 * 2 ** 20 + 1));
  await page.locator('.program input[type=file]').last().setInputFiles(huge);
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
  await status(page, /^Error 11: .*line 70/);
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

it('opens a suspended run of version 1', async () => {
  const page = await running(readFileSync('fixtures/formats/v1.run.json'), 'old.json');
  await screenShows(page, 'ANN ONE 100');
  await page.keyboard.type('o\n');
  await screenShows(page, /BO TWO 200\s+DONE/);
  expect((await downloaded(page, 'Download OUT.TXT')).toString('latin1')).toBe('ANNONE100\x9bBOTWO200\x9b');
});

it('asks before a restart, another program or a reload throws a run away', async () => {
  const page = await running(HELLO);
  await page.keyboard.type('gra');
  await screenShows(page, 'NAME?GRA');
  await button(page, 'Restart').click();
  await button(page, 'Cancel').click();
  await dropFile(page, 'other.lst', '10 ? "OTHER"\n');
  await button(page, 'Open anyway').waitFor();
  await page.keyboard.press('Escape');
  await page.evaluate(() => void setTimeout(() => location.reload(), 100));
  const dialog = await page.waitForEvent('dialog');
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
  await page.keyboard.type('c');
  await screenShows(page, 'NAME?GRAC');

  await dropFile(page, 'other.lst', '10 ? "OTHER"\n');
  const kept = await downloaded(page, 'Keep it, then open');
  await status(page, 'Ended');
  await dropFile(page, 'kept.json', kept);
  await screenShows(page, 'NAME?GRAC');
  await button(page, 'Restart').click();
  await button(page, 'Restart anyway').click();
  await screenShows(page, /NAME\?(?!G)/);
});

const COUNTER = `10 TRAP 20:OPEN #1,4,0,"D:COUNT":GET #1,N
20 CLOSE #1:N=N+1:OPEN #1,8,0,"D:COUNT":PUT #1,N:CLOSE #1:LPRINT "RUN ";N:? "RUN ";N
`;

it.each([
  ['count.lst', COUNTER],
  ['count.atr', diskOf({ 'COUNT.LST': COUNTER })],
  ['count.zip', zipSync({ 'COUNT.LST': Buffer.from(COUNTER), 'OTHER.DAT': Buffer.from('x') })],
])('lets %s find its files after a restart, and adds to the printout', async (name, file) => {
  const page = await running(file, name);
  for (const count of [1, 2, 3]) {
    if (count > 1) await button(page, 'Restart').click();
    await screenShows(page, `RUN ${count}`);
    await status(page, 'Ended');
  }
  expect(String(await downloaded(page, 'Download printer-output.txt'))).toBe('RUN 1\nRUN 2\nRUN 3\n');
});

it('makes one drive of several files that are dropped together', async () => {
  const page = await openPage();
  await dropFiles(page, { 'main.lst': '10 ? "CHAINED"\n', 'start.lst': '10 ENTER "D:MAIN.LST"\n', 'x.dat': 'x' });
  await status(page, 'Ended');
  await page.getByText('3 files as one drive').waitFor();
  await page.keyboard.type('run\n');
  await screenShows(page, 'CHAINED');
});

it('does not call a loop that plays a tune waiting, though it looks for a key', async () => {
  const page = await running('10 FOR P=0 TO 255:SOUND 0,P,10,8:IF PEEK(764)=255 THEN NEXT P:GOTO 10\n');
  await button(page, 'Flat out').click();
  await expect.poll(() => seconds(page), { timeout: 30_000 }).toBeGreaterThan(130);
  expect(await page.locator('.program-status').textContent()).toBe('Running');
});

it('fetches the machine only when it is wanted', async () => {
  const page = await openPage();
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await button(page, 'Inspect').click();
  expect(await fetched()).not.toContain('program-view');
  await button(page, 'Run a program').click();
  await button(page, 'Type in BASIC').waitFor();
  expect(await fetched()).toContain('program-view');
});
