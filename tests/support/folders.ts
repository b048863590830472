import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cli.js';

export const WRITES_SCORE = '10 OPEN #1,8,0,"D:SCORE.DAT":? #1;"RESULT":CLOSE #1\n';

/** A scratch folder that holds `files`. It also serves as the options of `tanktics`. */
export function folderOf(files) {
  const cwd = scratchFolder();
  const path = (name) => join(cwd, name);
  for (const name of Object.keys(files)) writeFileSync(path(name), files[name]);
  return { cwd, path, read: (name) => readFileSync(path(name), 'latin1'), names: () => readdirSync(cwd).sort() };
}
