/** A terminal of 80 by 24 that draws what it is sent, pixels included, and answers questions as its kind would. */

import { PassThrough } from 'node:stream';
import { inflateSync } from 'node:zlib';

export const CELL = { width: 10, height: 20 };
const [COLUMNS, ROWS] = [80, 24];
const TOKEN = new RegExp(
  'E\\[([0-?]*)([@-~])|EP[\\d;]*q(.*?)E\\\\|E_G(.*?);(.*?)E\\\\|(.)'.replaceAll('E', '\x1b'),
  'gsu',
);

/** Calls `plot(x, y, rgb)` for each pixel. */
function drawSixel(text, plot) {
  const registers = [];
  let [x, top, colour] = [0, 0, undefined];
  for (const [, chosen, defined, count = 1, sixel] of text.matchAll(/"[\d;]+|#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?(.)/g)) {
    if (defined) registers[chosen] = defined.split(';').map((percent) => Math.round(percent * 2.55));
    if (chosen) colour = registers[chosen];
    else if (sixel === '$' || sixel === '-') [x, top] = [0, top + (sixel === '-' ? 6 : 0)];
    else if (sixel) {
      for (const end = x + Number(count); x < end; x++) {
        for (let bit = 0; bit < 6; bit++) if ((sixel.charCodeAt(0) - 63) & (1 << bit)) plot(x, top + bit, colour);
      }
    }
  }
}

function drawPng(png, plot) {
  const chunk = (name) => png.subarray(png.indexOf(name) + 4).subarray(0, png.readUInt32BE(png.indexOf(name) - 4));
  const [width, palette] = [chunk('IHDR').readUInt32BE(0), chunk('PLTE')];
  const colours = Array.from({ length: 256 }, (_, index) => [...palette.subarray(3 * index, 3 * index + 3)]);
  inflateSync(chunk('IDAT')).forEach((index, at) => {
    if (at % (width + 1) > 0) plot((at % (width + 1)) - 1, Math.floor(at / (width + 1)), colours[index]);
  });
}

export class FakeTerminal {
  stdin = Object.assign(new PassThrough(), { setRawMode: (isRaw) => Object.assign(this, { isRaw }) });
  stdout = Object.assign(new PassThrough(), { columns: COLUMNS, rows: ROWS });
  isRaw = false;
  reportsKeys = false;
  isAnswering = true;
  output = '';
  images = 0;
  cells = [];
  pixels = [];
  #kind;
  #cursor = { x: 0, y: 0 };
  #style = '';
  #png = '';

  /** 'plain', 'sixel' or 'kitty'. */
  constructor(kind = 'plain') {
    this.#kind = kind;
    this.#clear();
    this.stdout.write = (text) => this.write(text);
  }

  get text() {
    return this.cells.map((row) => row.map(({ glyph }) => glyph).join('')).join('\n');
  }

  pixelAt(x, y) {
    return this.pixels[y * COLUMNS * CELL.width + x];
  }

  write(text) {
    this.output += text;
    for (const [, parameters, final, sixel, keys, payload, glyph] of text.matchAll(TOKEN)) {
      if (final) this.#control(parameters, final);
      else if (glyph) this.cells[this.#cursor.y][this.#cursor.x++] = { glyph, style: this.#style };
      else if (sixel) this.#image((plot) => drawSixel(sixel, plot));
      else if (this.#kind === 'kitty') this.#kitty(keys, payload);
    }
    return true;
  }

  #kitty(keys, payload) {
    if (keys.includes('a=q')) this.#answer('_Gi=1;OK\x1b\\');
    else this.#png += payload;
    if (!keys.includes('m=0')) return;
    this.#image((plot) => drawPng(Buffer.from(this.#png, 'base64'), plot));
    this.#png = '';
  }

  #image(draw) {
    const [left, top] = [this.#cursor.x * CELL.width, this.#cursor.y * CELL.height];
    this.images++;
    draw((x, y, rgb) => {
      this.pixels[(top + y) * COLUMNS * CELL.width + left + x] = rgb;
    });
  }

  #control(parameters, final) {
    const [first, second] = parameters.split(';').map(Number);
    const isKitty = this.#kind === 'kitty';
    if (final === 'H') this.#cursor = { x: second - 1, y: first - 1 };
    else if (final === 'G') this.#cursor.x = first - 1;
    else if (final === 'm') this.#style = parameters;
    else if (final === 'J') this.#clear();
    else if (final === 'c') this.#answer(this.#kind === 'sixel' ? '[?62;4;22c' : '[?62;22c');
    else if (final === 't' && first === 16) this.#answer(`[6;${CELL.height};${CELL.width}t`);
    else if (final === 'u' && isKitty && parameters === '?') this.#answer('[?0u');
    else if (final === 'u' && isKitty) this.reportsKeys = parameters.startsWith('>');
  }

  #answer(text) {
    if (this.isAnswering) this.stdin.write(`\x1b${text}`);
  }

  #clear() {
    this.cells = Array.from({ length: ROWS }, () => new Array(COLUMNS).fill({ glyph: ' ', style: '' }));
    this.pixels = new Array(COLUMNS * CELL.width * ROWS * CELL.height);
  }
}
