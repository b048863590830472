import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { romSetFiles } from '../../src/tanktics/routines/rom-files.js';
import { assembleRomSet, readSources } from '../../tools/rom/assemble-rom-set.js';
import { scratchFolder } from './cli.js';

/** Our sources, with each file changed by its function. */
export function builtWith(changes) {
  const sources = readSources();
  for (const [path, change] of Object.entries(changes)) {
    const changed = change(sources[path]);
    if (changed === sources[path]) throw new Error(`the change to ${path} did nothing`);
    sources[path] = changed;
  }
  return assembleRomSet(sources).rom;
}

/** Every variable, temporary and table somewhere else, and in the opposite order. */
export function movedBuild(moreChanges = {}) {
  const reversed = (text) => {
    const lines = text.match(/^\w+\s+ds .*$/gm);
    return text.replace(/^\w+\s+ds .*$/gm, () => lines.pop());
  };
  return builtWith({
    'variables.asm': (text) =>
      text
        .replace('$0600', '$0490')
        .split('seg.u')
        .map((part, index) => (index ? reversed(part) : part))
        .join('seg.u'),
    'tables.asm': (text) => text.replace('$06D0', '$0623'),
    ...moreChanges,
  });
}

export function patched(routine, offset, ...bytes) {
  const block = RECONSTRUCTION.block.slice();
  block.set(bytes, RECONSTRUCTION.layout.entries[routine].offset + offset);
  return { ...RECONSTRUCTION, block };
}

export function romFolder(rom) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(romSetFiles(rom))) writeFileSync(join(folder, name), bytes);
  return folder;
}
