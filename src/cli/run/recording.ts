/** `--record FILE`: keeps a run's USR calls, and those of each `--routine`, for `verify --calls` and `lift`. */

import type { UsrWatcher } from '../../basic/interpreter/index.js';
import { counted, grouped } from '../../input/numbers.js';
import { describeAddress, type NamedSpan } from '../../parity/names.js';
import { AddressSpace } from '../../parity/recording/address-space.js';
import { CallRecorder, type RoutineTally } from '../../parity/recording/recorder.js';
import type { Runner } from '../../run/runner.js';
import { spareOthers } from '../files/failed-outputs.js';
import { OutputFile } from '../files/index.js';
import { parsePlace } from '../files/raw-binary.js';
import { note } from '../process/output.js';

export interface Recording {
  /** For the run's `usr` observer. */
  readonly watcher: UsrWatcher;
  /** Ends the file and puts it in its place. Call it however the run ends. */
  close(): void;
}

type Choice = number | 'all';
type Names = readonly NamedSpan[];

const MOST_NAMED = 8;

function sumOf(tallies: readonly RoutineTally[], key: 'kept' | 'leftOut'): number {
  return tallies.reduce((sum, tally) => sum + tally[key], 0);
}

function remarksOn(tallies: readonly RoutineTally[], isSystem: (address: number) => boolean, labels: Names): string[] {
  const naming = (test: (tally: RoutineTally) => boolean, what: string): string[] => {
    const names = tallies.filter(test).map(({ address }) => describeAddress(address, labels));
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
    return names.length > 0 ? [`${what}: ${names.slice(0, MOST_NAMED).join(', ')}${more}`] : [];
  };
  const isUnseen = ({ kept, unreturned, long }: RoutineTally): boolean => kept + unreturned + long === 0;
  const leftOut = sumOf(tallies, 'leftOut');
  const routines = counted(tallies.filter(({ kept }) => kept > 0).length, 'routine');
  const rest = leftOut > 0 ? `, and left out ${grouped(leftOut)} more that took no new path` : '';
  return [
    `recorded ${counted(sumOf(tallies, 'kept'), 'call')} of ${routines}${rest}`,
    ...naming((tally) => isUnseen(tally) && !isSystem(tally.address), 'never ran'),
    ...naming((tally) => isUnseen(tally) && isSystem(tally.address), "in the system's ROM, which is not recorded"),
    ...naming(({ kept, unreturned, long }) => kept === 0 && unreturned > 0 && long === 0, 'never returned'),
    ...naming(({ long }) => long > 0, 'still had not returned after seconds of work, so given up'),
  ];
}

export function openRecording(path: string, run: Runner, routines: readonly string[], labels: Names): Recording {
  const parse = (text: string): Choice =>
    text.toLowerCase() === 'all' ? 'all' : parsePlace(text, '--routine', labels);
  const choices = routines.map(parse);
  const file = new OutputFile(path);
  const recorder = new CallRecorder(run, (line) => spareOthers(() => file.write(line)));
  for (const choice of choices) recorder.start(choice);
  return {
    watcher: recorder.usr,
    close(): void {
      recorder.finish();
      spareOthers(() => file.commit());
      const { tallies } = recorder;
      const space = new AddressSpace(run.machine);
      const remarks = remarksOn(tallies, (address) => space.isSystem(address), labels);
      if (choices.length > 0) note(...remarks.map((remark) => `tanktics: ${remark}`));
      else if (sumOf(tallies, 'kept') === 0) {
        note('tanktics: no USR call was recorded; for subroutines and interrupt handlers, add --routine all');
      }
    },
  };
}
