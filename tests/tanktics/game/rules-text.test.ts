import { expect, it } from 'vitest';
import { PROGRAM_RULES } from '../../../src/tanktics/game/rules.js';
import { parseRules, rulesLines } from '../../../src/tanktics/game/rules-text.js';

const TEXT =
  'tanktics rules 1\nrose = 2 3 4 5 6 1\ncost along road = 2\ndefence forest = 48 # thick\nfire constant = 0\n';
const RULES = {
  ...PROGRAM_RULES,
  rose: [2, 3, 4, 5, 6, 1],
  costs: { ...PROGRAM_RULES.costs, alongRoad: 2 },
  defence: { ...PROGRAM_RULES.defence, forest: 48 },
  fireConstant: 0,
};

it.each([
  ['as documented', TEXT],
  ['as written back', rulesLines(RULES).join('\n')],
  ['with CRLF and a byte-order mark', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['in capitals', TEXT.toUpperCase()],
  ['with blank lines', TEXT.replaceAll('\n', '\n\n')],
  ['with colons', TEXT.replaceAll(' =', ':')],
  ['in a Markdown fence', `\`\`\`ini\n${TEXT}\`\`\`\n`],
  ['under the headings of a spreadsheet', `sep=;\nRule;Value\n${TEXT.replaceAll(' = ', ';')}`],
  ['with formatted numbers', TEXT.replace('48', '4.80E+01').replace('= 0', '= 0.00')],
  ['with tabs', TEXT.replaceAll(' = ', '\t')],
  [
    'from a spreadsheet',
    'tanktics rules 1,\n,\nrose,"2,3,4,5,6,1"\ncost along road,2\n"defence forest";"48"\nfire constant,0,',
  ],
])('loads rules %s', (_, text) => {
  expect(parseRules(text)).toEqual(RULES);
});

it.each([
  ['\ncost swamp = 3', /line 2: "cost swamp" is not a rule; use rose/],
  ['cost plain = 0', /line 1: .*cost plain.* 1 to 15/],
  ['cost plain = 1,5', /line 1: .*cost plain/],
  ['cost plain = 1.5', /line 1: .*cost plain/],
  ['cost plain = 1.000', /line 1: .*cost plain/],
  ['cost plain', /line 1: .*cost plain/],
  ['rose = 1 2 3 4 6 5', /line 1: the rose .* 3 apart/],
  ['js moves = 7\njs moves = 8', /line 2: js moves was already set on line 1/],
  ['# nothing', /sets no rule/],
])('refuses %j with place and cause', (text, message) => {
  expect(() => parseRules(text)).toThrow(message);
});
