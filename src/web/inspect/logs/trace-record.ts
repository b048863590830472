/**
 * Builds the record of a call read from a trace, with a verdict if one is possible, or else a note on what is missing.
 */

import { linkAddress } from '../../../tanktics/routines/contracts/contract.js';
import { registersOf, type Step } from '../../../trace/events.js';
import { loadAddressRunBy, ownLoadAddress, ownRoutine, routineLinkedAt } from '../call/own-code.js';
import { type CallRecord, undoEvent } from '../call/record.js';
import type { Entrance, Replay } from '../call/replay.js';

const NO_STEPS = 'The trace holds no instructions for this call: the native engine made it, or they were filtered out.';
const NO_MEMORY = 'This trace does not hold the memory that the call began with, as happens when one is filtered';
const REMEDY = 'Open the whole trace for those, and filter it here.';
const NO_BOARD = `${NO_MEMORY}, so there is no board or verdict. ${REMEDY}`;
const NO_SOURCE = `${NO_MEMORY}, so there is no source, board or verdict. ${REMEDY}`;

/** The call's own instructions, without those of any interrupt that fell within it. */
function stepsOf({ events }: CallRecord): Step[] {
  let depthInInterrupt = 0;
  return events.slice(events[0]?.type === 'call' ? 1 : 0).filter((event): event is Step => {
    if (event.type === 'call' && (depthInInterrupt > 0 || event.via === 'interrupt')) depthInInterrupt++;
    else if (event.type === 'return' && depthInInterrupt > 0) depthInInterrupt--;
    return event.type === 'step' && depthInInterrupt === 0;
  });
}

/** Cycle counts start anywhere, and a stack holds whatever called it. */
function fingerprint(record: CallRecord): string {
  return JSON.stringify(
    stepsOf(record).map(({ pc, a, x, y, s, bytes, writes }) => [
      pc,
      a,
      x,
      y,
      s,
      bytes,
      writes?.map((write) => write.slice(0, 2)),
    ]),
  );
}

/** A call to our code is made again, both ways. The verdict stands only if the 6502 does just what the trace says. */
function checked(record: CallRecord, step: Step, replay: Replay): CallRecord {
  const { memory, events } = record;
  const routine = events[0].type === 'call' && ownRoutine(memory, step.pc);
  if (!routine) return record;
  const entry = step.pc === linkAddress(routine) ? 'basic' : 'code';
  const entrance: Entrance = { routine, entry, registers: registersOf(step) };
  if (!replay.accepts(memory, entrance)) return record;
  const again = replay.record(memory, entrance);
  return fingerprint(again) === fingerprint(record) ? again : record;
}

export function completeRecord(record: CallRecord, replay: Replay): CallRecord {
  const steps = stepsOf(record);
  if (steps.length === 0) return { ...record, caveat: record.caveat ?? NO_STEPS };
  if (ownLoadAddress(record.memory) !== undefined) return checked(record, steps[0], replay);
  const [first] = record.events;
  const isLinked = first.type === 'call' && routineLinkedAt(first.address) !== undefined;
  const isInMemory = record.memory[steps[0].pc] === steps[0].bytes[0];
  const loadAddress = loadAddressRunBy(steps);
  if (isInMemory || (loadAddress === undefined && !isLinked)) return record;
  // Each write tells what it replaced, which is all that is known of the memory before.
  const memory = record.memory.slice();
  for (const event of record.events.toReversed()) undoEvent(memory, event);
  return { ...record, memory, loadAddress, caveat: loadAddress === undefined ? NO_SOURCE : NO_BOARD };
}
