import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { startServer } from './web-server.js';

const LAPTOP = { width: 1366, height: 768 };
/** Generous, because it only catches a hang. */
const TIMEOUT_MS = 30_000;

let browser: Promise<Browser> | undefined;
let server: ReturnType<typeof startServer> | undefined;

afterAll(() => Promise.allSettled([browser?.then((each) => each.close()), server?.then((each) => each.stop())]));

/** Where a browser is, by any of its names. The first is its Debian package's. */
export function findBrowser(...names: string[]): string {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((each) => existsSync(each));
  if (!path) throw new Error(`the browser tests need ${names[0]} on PATH: install it (apt-get install ${names[0]})`);
  return path;
}

function launch() {
  const executablePath = findBrowser('chromium', 'chromium-browser');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/**
 * The built page, with storage of its own, for as long as the test lasts. The test fails on any console error, page
 * error or request to another origin.
 */
export async function openPage({ viewport = LAPTOP, hash = '', hasTouch = false } = {}): Promise<Page> {
  browser ??= launch();
  server ??= startServer();
  const [started, { url }] = await Promise.all([browser, server]);
  const context = await started.newContext({ viewport, hasTouch });
  const { origin } = new URL(url);
  const problems: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  context.on('weberror', (failure) => problems.push(`page error: ${failure.error().stack}`));
  await context.route(
    (address) => address.origin !== origin,
    (route) => {
      problems.push(`request to ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  await page.goto(hash ? `${url}#${hash.replace(/^#/, '')}` : url);
  return page;
}

/** Drops files, by name, on the middle of the page. A string is dropped as UTF-8. */
export async function dropFiles(page: Page, files: Record<string, Uint8Array | string>) {
  await page.evaluate(
    (encoded) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of encoded) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
      }
      const target = document.elementFromPoint(innerWidth / 2, innerHeight / 2) ?? document.body;
      for (const type of ['dragenter', 'dragover', 'drop']) {
        target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      }
    },
    Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]),
  );
}

export function dropFile(page: Page, name: string, bytes: Uint8Array | string) {
  return dropFiles(page, { [name]: bytes });
}
