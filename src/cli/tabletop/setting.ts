/** The scenario, the map and the save that the options name. */

import { InputError } from '../../input/errors.js';
import { quoted } from '../../input/text.js';
import { boardMapOf, type MatchSetting, scenarioTitle } from '../../tabletop/kit/match.js';
import { plainName } from '../../tabletop/kit/named-values.js';
import type { RuleSet } from '../../tabletop/kit/rule-set.js';
import { LARGEST_TABLETOP_TEXT, parseMatch, parseMatchLink, type SavedMatch } from '../../tabletop/save.js';
import { statsOf } from '../files/identity.js';
import { readText } from '../files/index.js';

export interface SettingFlags {
  readonly scenario?: string;
  readonly map?: string;
}

function scenarioText(rules: RuleSet, which: string): string {
  const own = rules.scenarios.find((text, index) =>
    [`${index + 1}`, plainName(scenarioTitle(text))].includes(plainName(which)),
  );
  if (own) return own;
  if (statsOf(which)) return readText(which, (text) => text, LARGEST_TABLETOP_TEXT);
  throw new InputError(
    `${quoted(which)} is neither a file nor a scenario from 1 to ${rules.scenarios.length}: see tanktics tabletop show ${rules.name} scenarios`,
  );
}

export function readMatchSetting(rules: RuleSet, { scenario = '1', map }: SettingFlags, seed: number): MatchSetting {
  const checked = (text: string): string => boardMapOf(rules, text) && text;
  return {
    seed,
    scenario: scenarioText(rules, scenario),
    map: map === undefined ? rules.map : readText(map, checked, LARGEST_TABLETOP_TEXT),
  };
}

export function loadMatch(path: string): SavedMatch {
  return path.includes('#tabletop=') ? parseMatchLink(path) : readText(path, parseMatch);
}
