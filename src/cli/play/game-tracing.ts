/** The engine for a whole game, with `--trace` if it is asked for. */

import { InputError } from '../../input/errors.js';
import { ENGINES, type EngineName } from '../../tanktics/parity/lockstep.js';
import { ParityError } from '../../tanktics/parity/mismatch-report.js';
import type { EngineFactory } from '../../tanktics/routines/engines.js';
import { type Rig, type RomSet, usualLoadAddress } from '../../tanktics/routines/rom-set.js';
import { symbolsOf } from '../../tanktics/routines/symbols.js';
import { tracedEngine } from '../../tanktics/routines/traced-engine.js';
import { formatOfPath } from '../../trace/formats/index.js';
import { openTrace, type TraceFlags } from '../trace/tracing.js';
import { mismatchError } from '../verify/mismatches.js';

interface Flags extends TraceFlags {
  readonly engine: EngineName;
  readonly rom?: string;
}

export interface GameEngine {
  readonly engine: EngineFactory;
  /** Ends the trace, if there is one. A game that fails has it ended as the process exits. */
  closeTrace(rig: Rig): void;
}

function withRomInReports(factory: EngineFactory, rom: string | undefined): EngineFactory {
  if (rom === undefined) return factory;
  return (rig) => {
    const engine = factory(rig);
    return {
      call(routine, line, observer): void {
        try {
          engine.call(routine, line, observer);
        } catch (error) {
          throw error instanceof ParityError ? mismatchError(error.report, { rom }) : error;
        }
      },
    };
  };
}

export function openEngine(flags: Flags, rom: RomSet): GameEngine {
  const format = flags.trace === undefined ? undefined : (flags.format ?? formatOfPath(flags.trace));
  if (flags.engine === 'native' && (format === 'altirra' || format === 'atari800')) {
    throw new InputError(
      `the ${format} format holds only instructions, and the native engine runs none: use text or jsonl`,
    );
  }
  const symbols = symbolsOf(rom.layout, usualLoadAddress(rom));
  const trace = openTrace(flags, symbols);
  const engine = withRomInReports(ENGINES[flags.engine], flags.rom);
  return {
    engine: trace ? tracedEngine(engine, trace) : engine,
    closeTrace: ({ atari }) => trace?.close(atari.cpu),
  };
}
