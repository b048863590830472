import { describe, expect, it } from 'vitest';
import { dropFile, openPage } from '../support/browser.js';
import { tanktics } from '../support/cli.js';
import { alert, button, click } from '../support/play-page.js';

const trace = () => tanktics('trace reverse direction=1 --format jsonl').stdout;

describe('a trace opened on the page', () => {
  it("stays through a visit to another view, beside the game's calls", async () => {
    const page = await openPage({ hash: 'seed=5&keys=1131' });
    const title = page.locator('.inspect-columns').getByText('mine.jsonl');
    await dropFile(page, 'mine.jsonl', trace());
    await title.waitFor();
    for (const view of ['Play', 'Run a program', 'Print', 'Inspect']) await click(page, view);
    expect(await title.count()).toBe(1);
    await click(page, "The game's calls");
    await button(page, 'Reveal the hidden tanks').waitFor();
    await click(page, "The trace's calls");
    await title.waitFor();
  });

  it('leaves the view alone if it is cut before its first call', async () => {
    const page = await openPage({ hash: 'seed=5&keys=1131' });
    await dropFile(page, 'cut.jsonl', trace().slice(0, 60));
    expect(await alert(page)).toMatch(/^cut.jsonl: /);
    expect(await page.locator('nav [aria-current]').innerText()).toBe('Play');
  });
});
