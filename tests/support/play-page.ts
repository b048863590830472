import type { Page } from 'playwright-core';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: typeof name === 'string' });
export const click = (page: Page, name: string | RegExp) => button(page, name).click();
export const pick = (page: Page, label: string) => page.locator(`.play [data-hex="${label}"]`).click({ force: true });
/** The save that a reload would open. */
export const kept = async (page: Page) =>
  JSON.parse((await page.evaluate('sessionStorage.getItem("tanktics.game")')) ?? 'null');
export const alert = (page: Page) => page.getByRole('alert').filter({ hasText: /./ }).first().innerText();
