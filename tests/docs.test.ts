import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from './support/cli.js';
import { expectExamplesToHold, PAGES, QUICK_PAGES } from './support/manual.js';

describe('the manual', () => {
  it.each(QUICK_PAGES)('$path shows what its commands print', expectExamplesToHold);

  it.each(PAGES)('$path links only to files that exist', ({ path, text }) => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(path), target)))).toEqual([]);
  });
});
