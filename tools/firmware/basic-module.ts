/** Assembles firmware/basic.asm into a module that a browser can load. */

import { readFileSync } from 'node:fs';
import { assemble } from '../rom/dasm.js';
import { base64Source, romImage } from './rom-image.js';

const SOURCE = new URL('../../firmware/basic.asm', import.meta.url);
const CARTRIDGE = { start: 0xa000, bytes: 0x2000 };
const EXPORTED = /^(trap|call|returned)/;

export function basicModule(): string {
  const { segments, symbols } = assemble(readFileSync(SOURCE, 'utf8'));
  const labels = [...symbols].filter(([name]) => EXPORTED.test(name)).sort(([, one], [, other]) => one - other);
  return `// Generated from firmware/basic.asm by \`npm run generate\`.

export const BASIC_BASE64: string = ${base64Source(romImage(segments, CARTRIDGE.start, CARTRIDGE.bytes))};

export const BASIC_SYMBOLS = {
${labels.map(([name, address]) => `  ${name}: 0x${address.toString(16)},\n`).join('')}} as const;
`;
}
