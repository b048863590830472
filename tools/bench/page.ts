/** The page at the Atari's own speed, with sound, in a headless Chromium. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { buildGameProgram } from './game-programs.js';
import { type Bench, BIN, type Row } from './measure.js';
import { onPath } from './peers.js';

const WARM_UP_MS = 6000;
const SECONDS = 20;
/** Runs in the page. A gap of half as much again as the screen's 60th of a second is a frame dropped. */
const COUNT_DROPPED = `new Promise((resolve) => {
  let start, last, dropped = 0;
  requestAnimationFrame(function tick(now) {
    start ??= now;
    if (now - last > 25) dropped += Math.round((now - last) * 0.06) - 1;
    last = now;
    if (now - start < ${1000 * SECONDS}) requestAnimationFrame(tick);
    else resolve(dropped);
  });
})`;

async function measure(page: Page, program: string): Promise<{ dropped: number; share: number }> {
  await page.locator('header input[type=file]').setInputFiles(program);
  // A browser plays no sound until it has been clicked in.
  await page.locator('.program-keys').click();
  await sleep(WARM_UP_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const cpuSeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ProcessTime')?.value ??
    Number.NaN;
  const before = await cpuSeconds();
  const dropped = await page.evaluate<number>(COUNT_DROPPED);
  return { dropped, share: ((await cpuSeconds()) - before) / SECONDS };
}

export async function* pageRows({ folder }: Bench): AsyncGenerator<Row> {
  const executablePath = onPath('chromium');
  if (!executablePath) throw new Error('the page is measured in chromium, which is not on PATH');
  const server = spawn(process.execPath, [BIN, 'web', '--port', '0', '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(JSON.parse(String(await once(server.stdout, 'data'))).url);
    const { dropped, share } = await measure(page, buildGameProgram('music', folder));
    yield {
      work: `music in the page: frames dropped in ${SECONDS} s`,
      figures: `${dropped}`,
      ratio: dropped,
      target: { most: 0 },
    };
    yield {
      work: "music in the page: the tab's share of a core",
      figures: `${Math.round(100 * share)}%`,
      ratio: share,
      target: { most: 0.25 },
    };
  } finally {
    await browser.close();
    server.kill();
  }
}
