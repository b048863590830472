/**
 * A game in a link's fragment. `#game=1.…` is a whole save, deflated, so it opens in any later release as a save does.
 * `#seed=7&keys=…` can be written by hand, and is played out as `tanktics play` would play it.
 */

import { InputError } from '../../input/errors.js';
import { parseWholeNumber } from '../../input/numbers.js';
import { packText, unpackText } from '../../input/packed-text.js';
import { checkVersion } from '../../input/text.js';
import { LARGEST_SEED } from './port/seeding.js';
import { formatSave, parseSave, type Save } from './save.js';

export type Link = { readonly save: Save } | { readonly seed: number; readonly keys: string };

const LINK_VERSION = 1;
const LONGEST_FRAGMENT = 20_000;

export function formatLink(save: Save): string {
  return `#game=${LINK_VERSION}.${packText(JSON.stringify(JSON.parse(formatSave(save))))}`;
}

export function parseLink(fragment: string): Link {
  if (fragment.length > LONGEST_FRAGMENT)
    throw new InputError(`it is over the limit of ${LONGEST_FRAGMENT} characters: pass a save instead`);
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const seed = fields.get('seed');
  if (seed !== null)
    return { seed: parseWholeNumber(seed, 'its seed', 0, LARGEST_SEED), keys: fields.get('keys') ?? '' };
  const [, version, text] = /^(\d+)\.(.*)$/s.exec(fields.get('game') ?? '') ?? [];
  if (text === undefined) throw new InputError('it holds no game');
  checkVersion('link', Number(version), LINK_VERSION);
  return { save: parseSave(unpackText(text)) };
}
