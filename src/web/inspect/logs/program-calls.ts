/**
 * The USR calls of a running program. A call to our own routines is kept as its starting state, from which it can be
 * made again and checked; any other code may depend on the hardware or the OS, so its instructions are kept as they run.
 */

import type { UsrStart, UsrWatcher } from '../../../basic/interpreter/index.js';
import type { Cpu, Observer } from '../../../cpu/cpu.js';
import { formatAddress, grouped } from '../../../input/numbers.js';
import { printable } from '../../../input/text.js';
import type { Runner } from '../../../run/runner.js';
import { tracingWatcher } from '../../../run/usr-watchers.js';
import { linkAddress } from '../../../tanktics/routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../../tanktics/routines/reconstruction.generated.js';
import { contractFields } from '../../../tanktics/routines/traced-engine.js';
import { Workspace } from '../../../tanktics/routines/workspace.js';
import type { FieldReader } from '../../../trace/call-tracker.js';
import { registersOf, type TraceEvent } from '../../../trace/events.js';
import { Recorder } from '../../../trace/recorder.js';
import { SymbolTable } from '../../../trace/symbol-table.js';
import { fileInMemory } from '../call/basic-line.js';
import { ownRoutine } from '../call/own-code.js';
import type { CallRecord } from '../call/record.js';
import { type Entrance, Replay } from '../call/replay.js';
import { type CallLog, type CallRow, MOST_ROWS, rowFields } from './call-log.js';
import { MemoryHistory } from './memory-history.js';

export const MOST_EVENTS_A_CALL = 50_000;
const MOST_EVENTS = 400_000;
const CUT = `The rest of this call was not kept: the limit is about ${grouped(MOST_EVENTS_A_CALL)} instructions a call, and ${grouped(MOST_EVENTS)} in all.`;

interface Kept {
  readonly entrance?: Entrance;
  readonly events: TraceEvent[];
  isCut?: boolean;
}

export class ProgramCalls implements CallLog, UsrWatcher {
  readonly title: string;
  readonly rows: CallRow[] = [];
  /** Every call begun, listed or not. */
  count = 0;
  /** While the debugger goes over old ground. */
  isPaused = false;
  /** The BASIC program now running. */
  program: string | undefined;
  readonly #cpu: Cpu;
  readonly #readFields: FieldReader;
  readonly #tracer: UsrWatcher;
  readonly #history = new MemoryHistory();
  readonly #replay = new Replay();
  readonly #kept: Kept[] = [];
  #current: { row: CallRow; kept: Kept; since: number; isTraced: boolean } | undefined;
  #events = 0;
  #checked = 0;

  constructor(cpu: Cpu, name: string) {
    this.title = printable(name);
    this.#cpu = cpu;
    this.#readFields = contractFields(new Workspace(cpu, RECONSTRUCTION.layout));
    this.#tracer = tracingWatcher(new Recorder([], (event) => this.#keep(event)), cpu);
  }

  get notice(): string | undefined {
    if (this.count === this.rows.length) return undefined;
    return `Only the first ${grouped(this.rows.length)} of ${grouped(this.count)} calls are kept.`;
  }

  get progress(): number {
    return this.#checked === this.rows.length ? 1 : this.#checked / this.rows.length;
  }

  begin(call: UsrStart): Observer | undefined {
    this.#current = undefined;
    if (this.isPaused) return undefined;
    this.count++;
    if (this.rows.length >= MOST_ROWS || this.#history.isFull) return undefined;
    const entrance = this.#entranceOf(call);
    const isTraced = !entrance && this.#events < MOST_EVENTS;
    const observer = isTraced ? this.#tracer.begin(call) : undefined;
    const args = Object.fromEntries(call.args.map((value, index) => [`arg${index + 1}`, value]));
    const inputs = entrance ? this.#readFields(entrance.routine, 'inputs') : args;
    const [number, name, since] = [this.count, entrance?.routine ?? formatAddress(call.address), this.#cpu.cycles];
    const place = { program: this.program, line: call.line };
    const row = { number, name, ...place, inputs: rowFields(inputs), outputs: 'unfinished', cycles: 0 };
    const opening: TraceEvent = { type: 'call', cycle: since, number, name, address: call.address, via: 'usr', inputs };
    const kept = { entrance, events: entrance ? [] : [opening], isCut: !isTraced };
    this.#history.add(this.#cpu.memory);
    this.rows.push(row);
    this.#kept.push(kept);
    this.#current = { row, kept, since, isTraced };
    return observer;
  }

  end(result: number): void {
    if (!this.#current) return;
    const { row, kept, since, isTraced } = this.#current;
    if (isTraced) this.#tracer.end(result);
    row.cycles = this.#cpu.cycles - since;
    row.outputs = rowFields(kept.entrance ? this.#readFields(row.name, 'outputs') : { result });
    this.#current = undefined;
  }

  /** Verdicts wait until someone looks, so that they do not slow the program. */
  work(): boolean {
    if (this.#checked === this.rows.length) return false;
    const index = this.#checked++;
    const { entrance } = this.#kept[index];
    if (entrance) this.rows[index].verdict = this.#replay.verdict(this.#history.at(index), entrance);
    return true;
  }

  open({ number }: CallRow): CallRecord {
    const { entrance, events, isCut } = this.#kept[number - 1];
    const memory = this.#history.at(number - 1);
    if (entrance) return this.#replay.record(memory, entrance);
    return { memory, within: [], events: [...events], symbols: new SymbolTable(), caveat: isCut ? CUT : undefined };
  }

  #entranceOf({ address, args }: UsrStart): Entrance | undefined {
    const { memory } = this.#cpu;
    const routine = ownRoutine(memory, address);
    if (!routine || address !== linkAddress(routine) || args.length > 0) return undefined;
    const entrance: Entrance = { routine, entry: 'basic', registers: registersOf(this.#cpu) };
    return this.#replay.accepts(memory, entrance) ? entrance : undefined;
  }

  #keep(event: TraceEvent): void {
    const kept = this.#current?.kept;
    if (!kept) return;
    kept.isCut ||= kept.events.length >= MOST_EVENTS_A_CALL || this.#events >= MOST_EVENTS;
    if (kept.isCut) return;
    kept.events.push(event);
    this.#events++;
  }
}

export function watchProgram(run: Runner, name: string): ProgramCalls {
  const calls = new ProgramCalls(run.cpu, name);
  // A resumed run may long since have left the program that it began with.
  const { volume, disk } = run.source;
  const started = volume.files.filter((file) => file.name === run.source.name);
  const file = fileInMemory(run.memory, [...started, ...volume.files, ...(disk?.files ?? [])]);
  calls.program = file && printable(file.name);
  const load = (path: string): void => {
    calls.program = printable(path.replace(/^D\d?:/, '').trim());
  };
  run.observe({ usr: calls, load });
  return calls;
}
