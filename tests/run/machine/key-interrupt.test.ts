import { expect, it } from 'vitest';
import { openMedium } from '../../../src/media/open-medium.js';
import { bootRun } from '../../../src/run/start-run.js';
import { codeSegment, xex } from '../../support/executables.js';

/** Its own handler counts keys at $0680, and never looks at them. The interrupt is off for the first 70 frames. */
const COUNTS_KEYS = `lda #<key | sta $208 | lda #>key | sta $209 | lda #0 | sta 16 | sta $d20e
  deaf: lda 20 | cmp #70 | bne deaf | lda #$40 | sta 16 | sta $d20e | loop: jmp loop
  key: inc $680 | pla | rti`;

it("presses a key again if a program's own keyboard interrupt was off", () => {
  const run = bootRun(openMedium(xex(codeSegment(0x2000, COUNTS_KEYS)), 'keys.xex'));
  run.type('A');
  run.wait(130 * run.machine.cyclesPerFrame);
  expect([run.memory[0x680], run.keys.pending]).toEqual([1, 0]);
});
