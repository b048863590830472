import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/input/errors.js';
import { formatLink, parseLink } from '../../../src/tanktics/game/link.js';
import { parseSave } from '../../../src/tanktics/game/save.js';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/formats/${name}`, import.meta.url), 'utf8').trim();
const SAVE = parseSave(fixture('v1.save.json'));

describe('a link', () => {
  it('of version 1 holds its whole save', () => {
    expect(parseLink(fixture('v1.link.txt'))).toEqual({ save: SAVE });
    expect(parseLink(formatLink(SAVE))).toEqual({ save: SAVE });
  });

  it('can be a seed and keys', () => {
    expect(parseLink('#seed=7&keys=1131AL%0A')).toEqual({ seed: 7, keys: '1131AL\n' });
  });

  it('is refused when cut anywhere', () => {
    const link = formatLink(SAVE);
    for (let length = 1; length < link.length - 2; length += 13)
      expect(() => parseLink(link.slice(0, length))).toThrow(InputError);
  });

  it.each([
    ['#top', /holds no game/],
    ['#seed=-1', /its seed must be/],
    ['#game=2.abcd', /version 2/],
    [`#seed=1&keys=${'X'.repeat(30_000)}`, /over the limit/],
    [`#game=1.${Buffer.from(deflateSync(new Uint8Array(10_000_000).fill(32))).toString('base64url')}`, InputError],
  ])('is refused with its cause (%#)', (fragment, cause) => {
    expect(() => parseLink(fragment)).toThrow(cause);
  });
});
