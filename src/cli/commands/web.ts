/** `tanktics web`: serves the board and the routine inspector to a browser on this computer. */

import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { jsonOption, numberOption, withExamples } from '../options.js';
import { note, print, printJson } from '../process/output.js';

const USUAL_PORT = 6502;
const HIGHEST_PORT = 0xffff;
/** From the bundle, in dist/cli. */
const PAGE_FOLDER = new URL('../page', import.meta.url);

export function define(command: Command): void {
  command
    .description('serve the emulator, the debugger and the games to a browser on this computer')
    .addOption(numberOption('--port <n>', 'the port, or 0 for any free one', 0, HIGHEST_PORT).default(USUAL_PORT))
    .addOption(jsonOption())
    .action(serve);
  withExamples(command, 'web', 'web --port 0 --json');
}

async function serve(flags: { port: number; json?: boolean }): Promise<void> {
  const { servePage } = await import('../web/page-server.js');
  const { url, port, close } = await servePage(fileURLToPath(PAGE_FOLDER), flags.port);
  process.once('SIGINT', close).once('SIGTERM', close);
  if (flags.json) printJson({ url, port });
  else {
    print(url);
    note('Open that address in a browser. Ctrl-C stops the server.');
  }
}
