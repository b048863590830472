/** `tabletop odds` and `tabletop show`. */

import { InputError } from '../../input/errors.js';
import { formatTable } from '../../input/table.js';
import { printable, quoted } from '../../input/text.js';
import { gameNamed } from '../../tabletop/games.js';
import { Match, scenarioTitle } from '../../tabletop/kit/match.js';
import { valuesInWords } from '../../tabletop/kit/named-values.js';
import { print, printJson } from '../process/output.js';
import { readMatchSetting, type SettingFlags } from './setting.js';
import { mapLines, orderHelp } from './text.js';

export function printOdds(game: string, words: readonly string[], { json }: { json?: boolean }): void {
  const rules = gameNamed(game);
  if (words.length === 0)
    throw new InputError(`give the attack, as in: tanktics tabletop odds ${rules.name} ${rules.oddsUsage}`);
  const values = valuesInWords(words);
  const odds = rules.odds(values);
  values.refuseTheRest();
  const inSixths = (chance: number): string => `${Math.round(6 * chance)} in 6 (${Math.round(100 * chance)}%)`;
  if (json) printJson(odds);
  else
    print(
      `destroyed: ${inSixths(odds.destroyed)}`,
      ...(odds.disabled > 0 ? [`disabled:  ${inSixths(odds.disabled)}`] : []),
    );
}

export function showTabletop(game: string, what: string, flags: SettingFlags): void {
  const rules = gameNamed(game);
  const { setting, map } = new Match(rules, readMatchSetting(rules, flags, 0));
  const linesOf = (text: string): string[] =>
    text
      .trimEnd()
      .split(/\r?\n/)
      .map((line) => printable(line.replaceAll('\t', ' ')));
  const parts: Readonly<Record<string, () => string[]>> = {
    tables: () =>
      rules.tables.flatMap(({ title, heads, rows }) => ['', title, ...formatTable([heads, ...rows])]).slice(1),
    orders: () => orderHelp(rules),
    scenarios: () =>
      formatTable(
        rules.scenarios.map((text, index) => [index + 1, scenarioTitle(text)]),
        'r',
      ),
    scenario: () => linesOf(setting.scenario),
    map: () => linesOf(setting.map),
    board: () => mapLines({ map }),
  };
  if (!Object.hasOwn(parts, what))
    throw new InputError(`${quoted(what)} is not one of ${Object.keys(parts).join(', ')}`);
  print(...parts[what]());
}
