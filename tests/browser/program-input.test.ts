import { expect, it } from 'vitest';
import { openPage } from '../support/browser.js';
import { button, running, screenShows, status, waitingOn } from '../support/program-page.js';

it('works the console keys and the joystick, by key and by button', async () => {
  const page = await running(waitingOn(['PEEK(53279)<>6', 'PEEK(53279)<>3', 'STRIG(0)', 'STICK(0)<>6']));
  await expect.poll(() => page.locator('.program-clock').textContent()).toMatch(/Line 0 .* [1-9]\d* s/);
  await page.keyboard.press('F4');
  await screenShows(page, 'PAST 0');
  await button(page, 'OPTION F2').click();
  await screenShows(page, 'PAST 1');
  await button(page, 'Joystick fire').press('Enter');
  await screenShows(page, 'PAST 2');
  // The keyboard is the Atari's again as soon as the box is ticked.
  await page.getByLabel('Joystick on arrows and Space').check();
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('ArrowRight');
  await screenShows(page, 'PAST 3');
});

it('holds a key down for as long as the user does', async () => {
  const listing =
    '10 ? "GO"\n20 IF PEEK(53775)=255 THEN 20\n30 FOR I=1 TO 200:NEXT I:? "HELD ";PEEK(53775);" ";PEEK(53769)\n';
  const page = await running(`${listing}40 IF PEEK(53775)<>255 THEN 40\n50 ? "UP"\n`);
  await screenShows(page, 'GO');
  await page.keyboard.down('a');
  await screenShows(page, 'HELD 251 63');
  await page.keyboard.up('a');
  await screenShows(page, 'UP');
});

it('offers a bare Atari, which takes pasted text, BREAK and RESET', async () => {
  const page = await openPage();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Run a program').click();
  await button(page, 'Type in BASIC').click();
  await screenShows(page, 'READY');
  await page.evaluate(() => navigator.clipboard.writeText('10 ? "SUM ";1100+11\r\n20 GOTO 20\r\n'));
  await page.keyboard.press('Control+v');
  await page.keyboard.type('run\n');
  await screenShows(page, 'SUM 1111');
  await page.keyboard.press('F7');
  await screenShows(page, /STOPPED +AT LINE 20/);
  await button(page, 'RESET F8').click();
  await screenShows(page, /^\s*READY\s*$/);
  await status(page, 'Waiting for input');
  await page.keyboard.type('list\n');
  await screenShows(page, '20 GOTO 20');
  await page.keyboard.type('save "d:sum"\n');
  await button(page, 'Download SUM').waitFor();
  await button(page, 'Restart').click();
  await button(page, 'Restart anyway').click();
  await button(page, 'Run SUM').click();
  await button(page, 'Restart anyway').click();
  await screenShows(page, 'SUM 1111');
});

it('takes gamepads as the joysticks, with their own START', async () => {
  const page = await running(waitingOn(['STICK(0)<>11', 'STICK(1)<>13 OR STRIG(1)', 'PEEK(53279)<>6']));
  const plug = (...pads) =>
    page.evaluate((states) => {
      const buttonsOf = (down) => Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
      navigator.getGamepads = () => [
        null,
        ...states.map(({ axes = [0, 0], down = [] }) => ({ axes, buttons: buttonsOf(down) })),
      ];
    }, pads);
  await plug({ axes: [-0.9, 0.1] });
  await screenShows(page, 'PAST 0');
  await plug({}, { down: [0, 13] });
  await screenShows(page, 'PAST 1');
  await plug({ down: [9] });
  await screenShows(page, 'PAST 2');
});

it.each([
  { width: 390, height: 700 },
  { width: 800, height: 370 },
])('is played with two thumbs on a phone of $width by $height', async (viewport) => {
  const listing = waitingOn(['STICK(0)<>7', 'STICK(0)<>5 OR STRIG(0)', 'STICK(0)<>15 OR NOT STRIG(0)']);
  const page = await running(listing, 'test.lst', { viewport, hasTouch: true });
  const boxes = await Promise.all(
    ['.program-stick', '.program-fire', 'canvas'].map((part) => page.locator(part).boundingBox()),
  );
  for (const { x, y, width, height } of boxes) {
    expect(x + width).toBeLessThanOrEqual(viewport.width);
    expect(y + height).toBeLessThanOrEqual(viewport.height);
  }
  const [stick, fire] = boxes;
  const at = (id, { x, y, width, height }, across, down) => ({ id, x: x + across * width, y: y + down * height });
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', at(0, stick, 0.9, 0.5));
  await screenShows(page, 'PAST 0');
  await touch('touchMove', at(0, stick, 0.8, 0.8));
  await touch('touchStart', at(0, stick, 0.8, 0.8), at(1, fire, 0.5, 0.5));
  await screenShows(page, 'PAST 1');
  await touch('touchEnd');
  await screenShows(page, 'PAST 2');
});
