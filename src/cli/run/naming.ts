/** The user's names for a run's addresses, from `--names` and `--labels`. */

import { MEBIBYTE } from '../../input/sizes.js';
import type { NamedSpan } from '../../parity/names.js';
import { NO_NAMES, parseNames } from '../../parity/routine/naming/names-file.js';
import type { Span } from '../../parity/spans.js';
import { readText } from '../files/index.js';
import { readLabels } from '../files/raw-binary.js';
import type { RunFlags } from './flags.js';

export interface RunNames {
  /** The best name for an address first. */
  readonly symbols: readonly NamedSpan[];
  /** The variables that are declared scratch. */
  readonly exempt: readonly Span[];
}

export function readRunNames({ names, labels }: RunFlags): RunNames {
  const { routines, variables } = names === undefined ? NO_NAMES : readText(names, parseNames, MEBIBYTE);
  const declared = [...routines.map((routine) => ({ ...routine, bytes: 1 })), ...variables];
  return {
    symbols: [...declared.map(({ name, address, bytes }) => ({ name, address, bytes })), ...readLabels(labels)],
    exempt: variables.filter(({ scratch }) => scratch),
  };
}
