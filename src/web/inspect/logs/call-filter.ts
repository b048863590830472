/** Finds calls by the words that their rows show, and says why if there are none. */

import { grouped } from '../../../input/numbers.js';
import { quoted } from '../../../input/text.js';
import { type CallRow, unitsOf, verdictWord } from './call-log.js';

/** A word of the query: `observer=1` has a name, and `sight` has none. */
interface Term {
  readonly name?: string;
  readonly value: string;
}

const VERDICT_WORDS: readonly string[] = ['agree', 'differ'];
const ROW_FACTS: readonly string[] = ['turn', 'line', 'cycles', 'your', 'enemy'];

/** All that a row shows, as words and `name=value` pairs. */
function textOf(row: CallRow): string {
  const turn = row.turn === undefined ? '' : `turn=${row.turn}${row.turn === 0 ? ' set-up' : ''}`;
  const line = row.line === undefined ? '' : `line=${row.line}`;
  const units = unitsOf(row).map((unit) => unit.replace(' ', '='));
  const facts = [`#${row.number}`, turn, row.program, line, `cycles=${row.cycles}`, ...units];
  return [row.name, ...facts, row.inputs, row.outputs, verdictWord(row)].join(' ').toLowerCase();
}

/** A number, a hex or a unit's letter is matched whole, so that 1 is not found in 10. */
function isExact(word: string): boolean {
  return word.length === 1 || /\d/.test(word);
}

function isFieldName(word: string, rows: readonly CallRow[]): boolean {
  return ROW_FACTS.includes(word) || rows.some((row) => ` ${row.inputs} ${row.outputs}`.includes(` ${word}=`));
}

/** `turn=2`, `turn = 2`, `turn: 2` and `turn 2` are one term. */
function termsOf(query: string, rows: readonly CallRow[]): Term[] {
  const words = query
    .toLowerCase()
    .replace(/[·→✓✗–]/g, ' ')
    .replace(/(\d[\d,]*) cycles\b/g, (_, count: string) => `cycles=${count.replaceAll(',', '')}`)
    .replace(/(\w)(?: += *|: +)/g, '$1=')
    .replace(/# +/g, '#')
    .split(/,?\s+|,$/)
    .filter(Boolean);
  const terms: Term[] = [];
  for (let index = 0; index < words.length; index++) {
    const [word, next = ''] = [words[index], words[index + 1]];
    const name = word.replace(/=$/, '');
    const split = word.indexOf('=');
    if (isExact(next) && !/[=#]/.test(next) && isFieldName(name, rows)) terms.push({ name, value: words[++index] });
    else terms.push(split > 0 ? { name: word.slice(0, split), value: word.slice(split + 1) } : { value: word });
  }
  return terms;
}

function hasTerm(text: string, { name, value }: Term): boolean {
  if (!text.includes(value)) return false;
  if (name === undefined) return !isExact(value) || text.split(/[ =,]/).includes(value);
  // A list such as `players=C4,D5` is found by any of its members.
  const holds = (list: string): boolean => value === '' || `,${list},`.includes(`,${value},`);
  return text.split(' ').some((word) => word.startsWith(`${name}=`) && holds(word.slice(name.length + 1)));
}

/** The rows of one routine, if it is named, that have every term of the query. */
export function filterRows(rows: readonly CallRow[], routine: string, query: string): readonly CallRow[] {
  const terms = termsOf(query, rows);
  const named = rows.filter((row) => routine === '' || row.name === routine);
  if (terms.length === 0) return named;
  return named.filter((row) => {
    const text = textOf(row);
    return terms.every((term) => hasTerm(text, term));
  });
}

export function asksForVerdict(query: string): boolean {
  return VERDICT_WORDS.some((word) => query.toLowerCase().includes(word));
}

/** For a filter that has found nothing. */
export function explainNoMatches(rows: readonly CallRow[], routine: string, query: string): string {
  const named = filterRows(rows, routine, '');
  const texts = named.map(textOf);
  const isFound = (term: Term): boolean => texts.some((text) => hasTerm(text, term));
  const missing = termsOf(query, rows).find((term) => !isFound(term));
  const call = routine ? `${routine} call` : 'call';
  if (!missing) return `No one ${call} has all of these.`;
  const { name, value } = missing;
  if (name === undefined && VERDICT_WORDS.includes(value)) {
    const checked = named.filter(({ verdict }) => verdict !== undefined).length;
    return `No ${call} is known to ${value}: ${grouped(checked)} of ${grouped(named.length)} have been run both ways.`;
  }
  if (name === undefined) return `No ${call} has ${quoted(value)}.`;
  if (isFound({ name, value: '' })) return `No ${call} has ${quoted(`${name}=${value}`)}.`;
  if (name === 'turn')
    return 'Only the calls of a game played here have turns: a trace or a program does not tell them.';
  return `No ${call} has anything named ${quoted(name)}.`;
}

/** A query that finds something in this very list. */
export function exampleQuery(rows: readonly CallRow[]): string {
  const row = rows.findLast(({ inputs }) => inputs.includes('=')) ?? rows.at(-1);
  if (!row) return '';
  const place = row.turn ? `turn ${row.turn}` : row.line === undefined ? row.name : `line ${row.line}`;
  return `${place} ${row.inputs.split(' ')[0]}`.trim();
}
