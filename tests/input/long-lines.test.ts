import { expect, it } from 'vitest';
import { readProgram } from '../../src/basic/text/index.js';
import { parseRules } from '../../src/tanktics/game/rules-text.js';
import { parseMap } from '../../src/tanktics/routines/map-text.js';

// Long enough that a reader which took quadratic time would need minutes.
const LENGTH = 400_000;
const readListing = (text) => readProgram(new TextEncoder().encode(text));

it.each([
  ['a listing', readListing, `10 END\n${' '.repeat(LENGTH)}x`, /line 2 of the file, "x", .* error 14/],
  ['rules', parseRules, `cost${' '.repeat(LENGTH)}x`, /line 1: "cost .* is not a rule/],
  ['a map', parseMap, `.${' '.repeat(LENGTH)}x`, /hex B1: "x" is not a terrain/],
  ['rules with accents', parseRules, `x${'\u0301\u0323'.repeat(LENGTH / 2)}`, /line 1: .* is not a rule/],
])('refuses a very long line in %s', (_, read, text, message) => expect(() => read(text)).toThrow(message));
