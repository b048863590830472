/** Puts an engine's calls into a trace, with their BASIC lines and their inputs and outputs by name. */

import { combineObservers } from '../../cpu/observers.js';
import type { FieldReader } from '../../trace/call-tracker.js';
import type { Recorder } from '../../trace/recorder.js';
import { linkAddress, ROUTINE_NAMES } from './contracts/contract.js';
import { CONTRACTS } from './contracts/index.js';
import type { EngineFactory } from './engines.js';
import { showFields } from './precondition.js';
import type { Workspace } from './workspace.js';

/** The map, the generator's table and the screen would bury every call; their bytes show where they are used. */
const BULKY_KINDS: readonly string[] = ['map', 'bytes'];

export function contractFields(workspace: Workspace): FieldReader {
  return (name, side) => {
    const routine = ROUTINE_NAMES.find((candidate) => candidate === name);
    if (!routine) return undefined;
    const fields = CONTRACTS[routine][side].filter(({ type }) => !BULKY_KINDS.includes(type.domain.kind));
    return showFields(fields, workspace);
  };
}

export function tracedEngine(factory: EngineFactory, recorder: Recorder): EngineFactory {
  return (rig) => {
    const engine = factory(rig);
    const { cpu } = rig.atari;
    recorder.readFields = contractFields(rig.workspace);
    return {
      call(name, line, observer): void {
        recorder.beginCall({ address: linkAddress(name), name, line }, cpu);
        engine.call(name, line, combineObservers(recorder, observer));
        recorder.endCall({}, cpu);
      },
    };
  };
}
