/** Rewrites the operating system's module alone, which is quicker than `npm run generate`. */

import { writeFileSync } from 'node:fs';
import { osModule } from './os-module.js';

writeFileSync(new URL('../../src/firmware/rom/os.generated.ts', import.meta.url), osModule());
