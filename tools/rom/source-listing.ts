/** The annotated source as a module that the page can load, with the place in the block of each line's code. */

import { ROUTINE_NAMES } from '../../src/tanktics/routines/contracts/contract.js';
import { assembleRomSet, readSources } from './assemble-rom-set.js';

export function sourceListingModule(): string {
  const sources = readSources();
  const { lineOffsets } = assembleRomSet(sources);
  const routines = ROUTINE_NAMES.map((name) => {
    const offsets = lineOffsets[name];
    const lines = sources[`routines/${name}.asm`].trimEnd().split('\n');
    const entries = lines.map((text, index) => {
      const hasCode = offsets[index + 1] > offsets[index];
      return `    ${JSON.stringify(hasCode ? [text, offsets[index]] : [text])},\n`;
    });
    return `  '${name}': [\n${entries.join('')}  ],\n`;
  });
  return `// Generated from disasm/ by \`npm run generate\`.

import type { RoutineName } from '../../../tanktics/routines/contracts/contract.js';

export const SOURCE_LINES: Readonly<Record<RoutineName, readonly (readonly [text: string, offset?: number])[]>> = {
${routines.join('')}};
`;
}
