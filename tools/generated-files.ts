/** Every committed file that is made from another, by its path in the repository. A test fails if one is stale. */

import { boardPicture } from './board-picture.js';
import { coreFiles } from './core/generate-core.js';
import { cycleLoopFiles } from './core/generate-cycle-loops.js';
import { demoModule } from './demo-module.js';
import { basicModule } from './firmware/basic-module.js';
import { osModule } from './firmware/os-module.js';
import { basicSourcesModule } from './rom/basic-sources.js';
import { romOutputs } from './rom/rom-outputs.js';
import { sourceListingModule } from './rom/source-listing.js';
import { routineReference } from './routine-reference.js';

export function generatedFiles(): Record<string, string | Uint8Array> {
  return {
    ...coreFiles(),
    ...cycleLoopFiles(),
    ...romOutputs(),
    'src/firmware/rom/basic.generated.ts': basicModule(),
    'src/firmware/rom/os.generated.ts': osModule(),
    'src/tanktics/export/sources.generated.ts': basicSourcesModule(),
    'src/web/inspect/call/source.generated.ts': sourceListingModule(),
    'src/web/program/demo.generated.ts': demoModule(),
    'docs/board.svg': boardPicture(),
    'docs/routines.md': routineReference(),
  };
}
