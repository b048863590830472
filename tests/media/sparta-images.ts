/** SpartaDOS disks built from the format's description, sharing no code with src/media. */

import { ascii, concat, word } from './images.js';

const entry = (status, map, length, name) => {
  const [stem, extension = ''] = name.split('.');
  const field = ascii(stem.padEnd(8) + extension.padEnd(3));
  return concat([status, ...word(map), ...word(length & 0xffff), length >> 16], field, [25, 12, 86, 9, 30, 0]);
};

/**
 * `tree` has bytes for a file and an object for a directory. Gives the sectors from 1, and by each path its first map
 * sector. `statuses` replaces an entry's status byte, by its path.
 */
export function spartaDisk(tree, { count = 720, size = 128, version = 0x20, statuses = {} } = {}) {
  const sectors = Array.from({ length: count + 1 }, () => new Uint8Array(size));
  const maps = {};
  let free = size === 512 ? 3 : 5;
  const store = (firstMap, bytes) => {
    for (let at = 0, map = firstMap, slot = 4; at < bytes.length; at += size, slot += 2) {
      if (slot === size) {
        sectors[map].set(word(free));
        sectors[free].set(word(map), 2);
        [map, slot] = [free++, 4];
      }
      sectors[map].set(word(free), slot);
      sectors[free++].set(bytes.subarray(at, at + size));
    }
  };
  const storeFolder = (folder, title, path, parent) => {
    const own = free++;
    maps[path.slice(0, -1)] = own;
    const entries = Object.entries(folder).map(([name, item]) => {
      if (!(item instanceof Uint8Array)) return entry(0x28, storeFolder(item, name, `${path}${name}/`, own), 23, name);
      maps[path + name] = free++;
      store(maps[path + name], item);
      return entry(statuses[path + name] ?? 8, maps[path + name], item.length, name);
    });
    store(own, concat(entry(version === 0x11 ? 0 : 0x28, parent, 23 * (entries.length + 1), title), ...entries));
    return own;
  };
  const main = storeFolder(tree, 'MAIN', '', 0);
  const start = size === 512 ? [0, 1, 0, 4, 0xe0, 7, 0x4c, 0x40, 4] : [0, 3, 0, 0x30, 0xe0, 7, 0x4c, 0x80, 0x30];
  sectors[1].set([...start, ...word(main), ...word(count), ...word(count + 1 - free)]);
  sectors[1].set([{ 128: 0x80, 256: 0, 512: 1 }[size], version], 31);
  return { sectors, maps };
}
