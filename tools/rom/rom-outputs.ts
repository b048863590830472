/** The files made from disasm/: the ROM set's folder, and the same as a module that a browser can load. */

import { romSetFiles } from '../../src/tanktics/routines/rom-files.js';
import type { RomSet } from '../../src/tanktics/routines/rom-set.js';
import { assembleRomSet } from './assemble-rom-set.js';

const BYTES_PER_LINE = 24;

function byteArray(bytes: Uint8Array): string {
  const lines = Array.from({ length: Math.ceil(bytes.length / BYTES_PER_LINE) }, (_, line) =>
    bytes.subarray(line * BYTES_PER_LINE, (line + 1) * BYTES_PER_LINE).join(', '),
  );
  return `new Uint8Array([\n    ${lines.join(',\n    ')},\n  ])`;
}

function romModule({ block, layout, files, hash }: RomSet): string {
  const parts = Object.entries(layout).map(([key, value]) => `    ${key}: ${JSON.stringify(value)},`);
  return `// Generated from disasm/ by \`npm run generate\`.

import type { RomSet } from './rom-set.js';

export const RECONSTRUCTION: RomSet = {
  hash: '${hash}',
  block: ${byteArray(block)},
  files: { ${Object.entries(files).map(([name, bytes]) => `'${name}': ${byteArray(bytes)}`)} },
  layout: {
${parts.join('\n')}
  },
};
`;
}

export function romOutputs(): Record<string, string | Uint8Array> {
  const { rom } = assembleRomSet();
  const folder = Object.entries(romSetFiles(rom)).map(([name, bytes]) => [`roms/reconstruction/${name}`, bytes]);
  return { ...Object.fromEntries(folder), 'src/tanktics/routines/reconstruction.generated.ts': romModule(rom) };
}
