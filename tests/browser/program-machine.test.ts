import { expect, it } from 'vitest';
import { paletteOf } from '../../src/run/palette.js';
import { dropFile, openPage } from '../support/browser.js';
import { button, diskOf, message, running, screenShows, status } from '../support/program-page.js';

const SOON = { timeout: 30_000 };
const rgbOf = (colour, isPal = false) => [...paletteOf(isPal).subarray(3 * colour, 3 * colour + 3)];
const choose = async (page, name, file, bytes) => {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles({ name: file, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
};

/** Places are on the 320 by 192 playfield. */
const coloursAt = (page, ...places) =>
  page.locator('.program canvas').evaluate(
    (canvas, all) =>
      all.map(([x, y]) => {
        const [left, top] = [((x + 8.5) * canvas.width) / 336, ((y + 24.5) * canvas.height) / 240];
        return [...canvas.getContext('2d').getImageData(left, top, 1, 1).data.subarray(0, 3)];
      }),
    places,
  );

it('draws GRAPHICS 7 with a player over it, in the shape of a television', async () => {
  const page =
    await running(`10 PM=PEEK(106)-24:GRAPHICS 23:SETCOLOR 4,8,2:SETCOLOR 0,3,6:SETCOLOR 1,12,8:SETCOLOR 2,1,12
20 FOR C=1 TO 3:COLOR C:PLOT 0,10*C:DRAWTO 159,10*C:NEXT C
30 P=PM*256+512:FOR Y=0 TO 127:POKE P+Y,255*(Y>=24 AND Y<30):NEXT Y
40 POKE 54279,PM:POKE 704,90:POKE 53248,128:POKE 623,1:POKE 559,46:POKE 53277,2
50 GOTO 50
`);
  const [background, player] = [0x82, 90];
  const places = [
    [0, 0],
    [0, 20],
    [319, 41],
    [100, 60],
    [160, 20],
    [175, 27],
    [176, 20],
    [160, 28],
  ];
  const colours = [background, 0x36, 0xc8, 0x1c, player, player, 0x36, background];
  await expect.poll(() => coloursAt(page, ...places), SOON).toEqual(colours.map((colour) => rgbOf(colour)));
  const shape = async () => {
    const { width, height } = await page.locator('.program canvas').boundingBox();
    return width / height;
  };
  expect(await shape()).toBeCloseTo(1.2, 1);

  await page.getByLabel('Television', { exact: true }).selectOption('PAL');
  await button(page, 'Restart anyway').click();
  await expect.poll(() => coloursAt(page, ...places), SOON).toEqual(colours.map((colour) => rgbOf(colour, true)));
  await button(page, 'Full screen').click();
  await page.locator('.program-stage:fullscreen').waitFor();
  expect(await shape()).toBeCloseTo(1.456, 1);
});

it('gives alternate pixels of GRAPHICS 8 a colour only when asked to', async () => {
  const page = await running(
    '10 GRAPHICS 24:POKE 710,0:POKE 709,14:COLOR 1:FOR X=0 TO 20 STEP 2:PLOT X,0:PLOT X+1,9:NEXT X\n20 GOTO 20\n',
  );
  await expect.poll(() => coloursAt(page, [20, 0], [21, 0], [21, 9]), SOON).toEqual([rgbOf(14), rgbOf(0), rgbOf(14)]);
  await page.getByLabel('Artifact colours').check();
  const blueOverRed = async () =>
    (await coloursAt(page, [10, 0], [11, 0], [10, 9])).map(([red, , blue]) => Math.round((blue - red) / 200));
  await expect.poll(blueOverRed, SOON).toEqual([1, 1, -1]);
});

it('plays a note at its pitch, until it is muted', async () => {
  const page = await openPage();
  // Listens in on what goes to the loudspeaker.
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (destination) {
      window.heard = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
      connect.call(this, window.heard);
      return connect.call(this, destination);
    };
  });
  const loudestHertz = () =>
    page.evaluate(() => {
      const { heard } = window;
      const levels = new Float32Array(4096);
      heard?.getFloatFrequencyData(levels);
      const loudest = Math.max(...levels);
      return heard && loudest > -50 ? (levels.indexOf(loudest) * heard.context.sampleRate) / 8192 : 0;
    });
  await dropFile(page, 'note.lst', '10 SOUND 0,72,10,10\n20 GOTO 20\n');
  await page.getByLabel('Atari keyboard').click();
  // 63,921 Hz, halved and divided by 73.
  await expect.poll(async () => Math.abs((await loudestHertz()) - 438), SOON).toBeLessThan(8);
  await button(page, 'Mute').click();
  await expect.poll(loudestHertz, SOON).toBe(0);
  await button(page, 'Unmute').click();
  await expect.poll(loudestHertz, SOON).toBeGreaterThan(0);
});

it("keeps the model and the user's ROM in the browser, and runs on that ROM", async () => {
  // LDA #$46, STA COLBK, and a jump to itself.
  const rom = new Uint8Array(0x4000);
  rom.set([0xa9, 0x46, 0x8d, 0x1a, 0xd0, 0x4c, 0x05, 0xc0]);
  rom.set([0x00, 0xc0], 0x3ffc);
  const page = await openPage();
  await button(page, 'Run a program').click();
  await choose(page, 'Add a ROM', 'short.rom', rom.subarray(1));
  await message(page, /short\.rom: .* the one given has 16,383/);
  await choose(page, 'Add a ROM', 'xl.rom', rom);
  await page.getByText('XL/XE OS with CRC-32').waitFor();
  await page.reload();
  await button(page, 'Run a program').click();
  expect(await page.getByLabel('Model').inputValue()).toBe('800xl');
  await button(page, 'Type in BASIC').click();
  await expect.poll(() => coloursAt(page, [100, 100]), SOON).toEqual([rgbOf(0x46)]);
  await page.getByRole('button', { name: /^Remove XL/ }).click();
  await button(page, 'Restart anyway').click();
  await screenShows(page, 'READY');
});

it('puts a second disk in drive 2, and runs a program that needs an XL', async () => {
  const reader = `10 GRAPHICS 12:POKE 769,2:POKE 770,82:POKE 772,0:POKE 773,6:POKE 778,4:POKE 779,0
20 DIM C$(4):C$="hLS":C$(4)=CHR$(228):A=USR(ADR(C$)):? "STATUS ";PEEK(771);" ";CHR$(PEEK(1536))
`;
  const page = await running(diskOf({ 'READ.LST': reader }), 'first.atr');
  await status(page, 'Error 145');
  await page.getByLabel('Model').selectOption('800xl');
  await screenShows(page, 'STATUS 138');
  await status(page, 'Ended');
  await choose(page, 'Add a disk', 'notes.lst', '10 REM');
  await message(page, 'notes.lst is not a disk image');
  await choose(page, 'Add a disk', 'second.atr', diskOf({ DATA: 'Z' }));
  await screenShows(page, 'STATUS 1 Z');
});

it('boots with BASIC in when told to', async () => {
  // Stores $34 at $BFFC, which stays 0 in a cartridge, and shows what it reads back, plus 2, as COLOR4.
  const code = [0xa9, 0x34, 0x8d, 0xfc, 0xbf, 0xad, 0xfc, 0xbf, 0x09, 0x02, 0x8d, 0xc8, 0x02, 0x4c, 0x0d, 0x06];
  const page = await running(Uint8Array.of(255, 255, 0, 6, 15, 6, ...code), 'probe.xex');
  await expect.poll(() => coloursAt(page, [0, -10]), SOON).toEqual([rgbOf(0x36)]);
  await page.getByLabel('Start', { exact: true }).selectOption('Only boot, with BASIC');
  await button(page, 'Restart anyway').click();
  await expect.poll(() => coloursAt(page, [0, -10]), SOON).toEqual([rgbOf(0x02)]);
});

it('runs machine code from an XEX and from a cartridge', async () => {
  // LDA #colour, STA COLOR4, and a jump to itself.
  const code = (colour, page) => [0xa9, colour, 0x8d, 0xc8, 0x02, 0x4c, 0x05, page];
  const page = await running(Uint8Array.of(255, 255, 0, 6, 7, 6, ...code(0x34, 6), 0xe0, 2, 0xe1, 2, 0, 6), 'red.xex');
  await expect.poll(() => coloursAt(page, [0, -10]), SOON).toEqual([rgbOf(0x34)]);
  const cartridge = new Uint8Array(0x2000);
  cartridge.set([...code(0xc6, 0xa0), 0x60]);
  cartridge.set([0x00, 0xa0, 0, 4, 0x08, 0xa0], 0x1ffa);
  await dropFile(page, 'green.rom', cartridge);
  await button(page, 'Open anyway').click();
  await expect.poll(() => coloursAt(page, [0, -10]), SOON).toEqual([rgbOf(0xc6)]);
});

it("shades the example's sky with its interrupt", async () => {
  const page = await openPage();
  await button(page, 'Run a program').click();
  await button(page, 'See a demo').click();
  await expect
    .poll(() => coloursAt(page, [-4, 4], [-4, 100], [-4, 108]), SOON)
    .toEqual([112, 28, 150].map((colour) => rgbOf(colour)));
});
