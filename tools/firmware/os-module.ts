/** Assembles firmware/os twice, for the 800 and for the XL/XE, into a module that a browser can load. */

import { readdirSync, readFileSync } from 'node:fs';
import { MEMORY_SIZE } from '../../src/cpu/bus.js';
import { assemble } from '../rom/dasm.js';
import { fonts } from './font.js';
import { base64Source, romImage } from './rom-image.js';

const FOLDER = new URL('../../firmware/os/', import.meta.url);
const NAMES = 'names.asm';
/** Its labels are exported, for the TypeScript that serves its traps. */
const TRAPS = 'editor.asm';
const STANDARD_FONT = 0xe000;
const INTERNATIONAL_FONT = 0xcc00;

function read(name: string): string {
  return readFileSync(new URL(name, FOLDER), 'utf8');
}

/** Each file places itself with `org`, so only the names must come first. */
export function assembleOs(isXl: boolean): { bytes: Uint8Array; symbols: Map<string, number> } {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.asm') && name !== NAMES);
  const sources = [NAMES, ...files.sort()].map(read);
  const { segments, symbols } = assemble([' processor 6502', `XL = ${Number(isXl)}`, ...sources].join('\n'));
  const { standard, international } = fonts();
  segments.push({ address: STANDARD_FONT, bytes: standard });
  if (isXl) segments.push({ address: INTERNATIONAL_FONT, bytes: international });
  const start = isXl ? 0xc000 : 0xd800;
  return { bytes: romImage(segments, start, MEMORY_SIZE - start), symbols };
}

export function osModule(): string {
  const [os800, osXl] = [assembleOs(false), assembleOs(true)];
  const labels = (read(TRAPS).match(/^[A-Za-z]\w*\b(?!\s*=)/gm) ?? []).map((name) => {
    const address = os800.symbols.get(name);
    if (address === undefined || address !== osXl.symbols.get(name)) {
      throw new Error(`${name} must have the same address in both ROMs`);
    }
    return `  ${name}: 0x${address.toString(16)},\n`;
  });
  return `// Generated from firmware/os by \`npm run generate\`.

export const OS_800_BASE64: string = ${base64Source(os800.bytes)};

export const OS_XL_BASE64: string = ${base64Source(osXl.bytes)};

/** The labels of ${TRAPS}, which are the same in both. */
export const OS_SYMBOLS = {
${labels.join('')}} as const;
`;
}
