/** The verdicts on a recording, as people read them. */

import { formatAddress, grouped } from '../../input/numbers.js';
import { formatTable } from '../../input/table.js';
import { printable } from '../../input/text.js';
import { formatCallMismatch } from '../replay/mismatch-text.js';
import { formatShare } from '../verify/coverage.js';
import { type RecordingVerdict, totalSetAside } from './recording-verdict.js';

const MOST_ITEMS_SHOWN = 4;
const MOST_UNCOVERED_SHOWN = 10;

function few(items: readonly (string | number)[], separator: string = ' '): string {
  const more = items.length - MOST_ITEMS_SHOWN;
  return `${items.slice(0, MOST_ITEMS_SHOWN).join(separator)}${more > 0 ? ` (+${more})` : ''}` || '-';
}

function titleOf({ address, kind, routine, name }: RecordingVerdict): string {
  const given = name === `${kind}${address}` ? undefined : name;
  return `${address} ${given ?? routine ?? formatAddress(address)}`;
}

function coverageOf({ instructionCoverage, branchCoverage }: RecordingVerdict): string[] {
  return [instructionCoverage, branchCoverage].map((share) => (share === undefined ? '-' : formatShare(share)));
}

/** What is in a recording, for someone who has no port yet. */
export function formatRecordingSummary(verdicts: readonly RecordingVerdict[]): string {
  const details = verdicts.flatMap((verdict) => {
    const { address, kind, calls, lines, cycles, reads, writes, services, noCoverageBecause } = verdict;
    const [instructions, branches] = coverageOf(verdict);
    const rows = [
      ['calls', `${grouped(calls)}, of ${[...new Set([cycles.least, cycles.most])].map(grouped).join(' to ')} cycles`],
      ['lines', few(lines.filter((line) => line >= 0))],
      ['reads', few(reads)],
      ['writes', few(writes)],
      ...(services.length > 0 ? [['system', printable(few(services))]] : []),
      ['export', `function ${kind}${address}(call)`],
      ...(noCoverageBecause ? [] : [['covers', `${instructions} of the instructions, ${branches} of the branches`]]),
    ];
    const heading = `${kind === 'interrupt' ? 'Interrupt' : kind.toUpperCase()} ${printable(titleOf(verdict))}`;
    return [heading, ...[...formatTable(rows), ...uncoveredLines(verdict)].map((row) => `  ${row}`)];
  });
  const advice = 'Nothing was checked. Give --port a module with those exports, or with usr(call) for all.';
  return [...details, '', advice].join('\n');
}

function tableOf(verdicts: readonly RecordingVerdict[], hasCases: boolean): string[] {
  const ifCases = (cell: string): string[] => (hasCases ? [cell] : []);
  const first = verdicts.every(({ kind }) => kind === 'usr') ? 'USR' : 'routine';
  const heading = [first, 'status', 'calls', 'agreed', ...ifCases('cases'), 'instr', 'branch', 'scratch'];
  const rows = verdicts.map((verdict) => {
    const { status, calls, agreed, cases = 0, scratch } = verdict;
    const counts = [grouped(calls), grouped(agreed), ...ifCases(grouped(cases))];
    return [printable(titleOf(verdict)), status, ...counts, ...coverageOf(verdict), few(scratch)];
  });
  const [top, ...lines] = formatTable([heading, ...rows], hasCases ? 'llrrrrr' : 'llrrrr');
  return [top, ...lines.map((line, index) => line + printable(provisosOf(verdicts[index])))];
}

/** What was held fixed stands in the row, and all of it beside `proved`, so that the word is never read without it. */
function provisosOf({ status, fixed = [] }: RecordingVerdict): string {
  if (fixed.length === 0 || status === 'failed') return '';
  return `  (fixed: ${status === 'proved' ? fixed.join(', ') : few(fixed, ', ')})`;
}

function uncoveredLines({ uncovered = [] }: RecordingVerdict): string[] {
  const more = uncovered.length - MOST_UNCOVERED_SHOWN;
  const lines = uncovered.slice(0, MOST_UNCOVERED_SHOWN).map((gap) => `not covered: ${printable(gap)}`);
  return more > 0 ? [...lines, `and ${more} more, which --json lists`] : lines;
}

function remarksOn(verdict: RecordingVerdict): string[] {
  const { status, mismatch, cases = 0, setAside = {}, littleWasChecked, tooLargeToWalk, noCasesBecause } = verdict;
  if (mismatch) return [formatCallMismatch(verdict, mismatch), ''];
  if (status === 'unchecked') return [];
  const remarks = [
    ...uncoveredLines(verdict),
    ...Object.entries(setAside).map(([reason, count]) => `${grouped(count)} set aside: ${reason}`),
    littleWasChecked &&
      `little was checked: ${grouped(cases - totalSetAside(verdict))} of ${grouped(cases)} cases; --names can narrow the inputs`,
    tooLargeToWalk && 'its inputs are too many to walk, so they were searched',
    noCasesBecause && `no cases were made: ${noCasesBecause}`,
  ].flatMap((remark) => (remark ? [`  ${remark}`] : []));
  return remarks.length > 0 ? [printable(titleOf(verdict)), ...remarks, ''] : [];
}

function reasonLines(verdicts: readonly RecordingVerdict[], key: 'uncheckedBecause' | 'noCoverageBecause'): string[] {
  return [...new Set(verdicts.flatMap((verdict) => verdict[key] ?? []))].map((reason) => {
    if (key === 'noCoverageBecause') return `No coverage, because ${reason}`;
    const addresses = verdicts.filter((verdict) => verdict[key] === reason).map(({ address }) => address);
    return `Unchecked at ${addresses.join(', ')}: ${reason}`;
  });
}

function tally(agreed: number, total: number, what: string, others: Record<string, number>, more: string[]): string {
  const counts = Object.entries(others).flatMap(([how, count]) => (count > 0 ? [`${grouped(count)} ${how}`] : []));
  const details = [counts.join(', '), ...more].filter(Boolean).join('; ');
  return `${grouped(agreed)} of ${grouped(total)} ${what} agree${details && ` (${details})`}.`;
}

function totalLines(verdicts: readonly RecordingVerdict[], seed: number | undefined): string[] {
  const total = (count: (verdict: RecordingVerdict) => number | undefined): number =>
    verdicts.reduce((sum, verdict) => sum + (count(verdict) ?? 0), 0);
  const [calls, agreed, cases] = (['calls', 'agreed', 'cases'] as const).map((key) => total((each) => each[key]));
  const failed = total(({ mismatch, agreed, calls }) =>
    Number(mismatch !== undefined && agreed < calls && !mismatch.generated),
  );
  const lines = [tally(agreed, calls, 'calls', { failed, unchecked: calls - agreed - failed }, [])];
  if (cases === 0) return lines;
  const others = {
    failed: total(({ mismatch }) => Number(mismatch?.generated !== undefined)),
    'set aside': total(totalSetAside),
  };
  const right = cases - others.failed - others['set aside'];
  return [...lines, tally(right, cases, 'generated cases', others, seed === undefined ? [] : [`seed ${seed}`])];
}

export function formatRecordingReport(verdicts: readonly RecordingVerdict[], seed?: number): string {
  return [
    ...tableOf(
      verdicts,
      verdicts.some(({ cases = 0 }) => cases > 0),
    ),
    '',
    ...verdicts.flatMap(remarksOn),
    ...reasonLines(verdicts, 'uncheckedBecause'),
    ...reasonLines(verdicts, 'noCoverageBecause'),
    ...totalLines(verdicts, seed),
  ].join('\n');
}
