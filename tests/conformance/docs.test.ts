import { it } from 'vitest';
import { expectExamplesToHold, SLOW_PAGES } from '../support/manual.js';

it.each(SLOW_PAGES)('$path shows what its commands print', expectExamplesToHold);
