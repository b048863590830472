/** ATX images built from the format's description, sharing no code with src/media. */

import { ascii, concat, word } from './images.js';

const long = (value) => [...word(value & 0xffff), ...word(value >>> 16)];
const chunk = (type, index, value, data = []) => concat(long(8 + data.length), [type, index], word(value), data);

/** A sector is `{ number, at, bytes, status, weakFrom, sizeCode }`, with `at` in turns. One without bytes is missing. */
function trackRecord(sectors, track) {
  let start = 32 + 8 + 8 * sectors.length + 8;
  const entries = sectors.map(({ number, at, bytes, status = bytes ? 0 : 0x10, weakFrom, sizeCode }) => {
    const extended = weakFrom === undefined && sizeCode === undefined ? 0 : 0x40;
    const entry = [number, status | extended, ...word(Math.round(at * 26042)), ...long(bytes ? start : 0)];
    start += bytes?.length ?? 0;
    return entry;
  });
  const extras = sectors.flatMap(({ weakFrom, sizeCode }, index) => [
    weakFrom === undefined ? [] : chunk(0x10, index, weakFrom),
    sizeCode === undefined ? [] : chunk(0x11, index, sizeCode),
  ]);
  const data = concat(...sectors.map(({ bytes }) => bytes ?? []));
  const body = concat(chunk(1, 0, 0, concat(...entries)), chunk(0, 0, 0, data), ...extras, new Uint8Array(8));
  const header = new Uint8Array(32);
  header.set([...long(32 + body.length), 0, 0, 0, 0, track, 0, ...word(sectors.length)]);
  header.set(long(32), 20);
  return concat(header, body);
}

export function atx(tracks, density = 0) {
  const body = concat(...tracks.flatMap((sectors, track) => (sectors ? [trackRecord(sectors, track)] : [])));
  const header = new Uint8Array(48);
  header.set([...ascii('AT8X'), 1, 0, 1, 0]);
  header[18] = density;
  header.set([...long(48), ...long(48 + body.length)], 28);
  return concat(header, body);
}

/** Sound tracks for sectors counted from 1, with the odd ones before the even. */
export function tracksOf(sectors, perTrack = 18) {
  return Array.from({ length: (sectors.length - 1) / perTrack }, (_, track) =>
    Array.from({ length: perTrack }, (_, index) => ({
      number: index + 1,
      at: ((index >> 1) + (index & 1 ? perTrack / 2 : 0)) / perTrack,
      bytes: sectors[track * perTrack + index + 1],
    })),
  );
}
