import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { writeAtr } from '../../src/media/write-disk.js';
import { dropFile, openPage } from './browser.js';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const panel = (page) => page.getByRole('region', { name: 'The run' });
export const status = (page, text) => panel(page).getByRole('status').filter({ hasText: text }).waitFor();
export const screenShows = (page, text) => page.locator('.program-picture', { hasText: text }).waitFor();
export const message = (page, text) => page.getByRole('alert').getByText(text).waitFor();
export const clock = (page) => page.locator('.program-clock').textContent();
export const seconds = async (page) => Number(/([\d,]+) s of/.exec(await clock(page))[1].replaceAll(',', ''));
export const diskOf = (programs) =>
  writeAtr(Object.entries(programs).map(([name, text]) => ({ name, bytes: strToU8(text) })));

export async function running(listing, name = 'test.lst', options: Parameters<typeof openPage>[0] = {}) {
  const page = await openPage(options);
  await dropFile(page, name, listing);
  await page.locator(options.hasTouch ? '.program-keys' : '.program-keys:focus').waitFor();
  return page;
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

/** Each line waits for as long as its test holds, and then says that it is past. */
export const waitingOn = (tests) =>
  tests.map((test, n) => `${n}0 IF ${test} THEN ${n}0\n${n}5 ? "PAST ${n}"\n`).join('');
