/** The last step of `npm run generate`, since the types are read from sources that the earlier steps write. */

import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { publicTypes, SNAPSHOT_PATH } from './snapshot.js';

writeFileSync(SNAPSHOT_PATH, publicTypes());
console.log(relative('.', SNAPSHOT_PATH));
