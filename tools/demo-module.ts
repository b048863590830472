/** The example that the page offers as its demo, as a module, since `src` imports nothing from outside itself. */

import { readFileSync } from 'node:fs';

export function demoModule(): string {
  const listing = readFileSync(new URL('../examples/sunset.lst', import.meta.url), 'utf8');
  return `// Generated from examples/sunset.lst by \`npm run generate\`.

export const DEMO_LISTING: string = ${JSON.stringify(listing)};
`;
}
