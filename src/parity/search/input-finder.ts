/**
 * Says which locations a case depended on, and which of those may be varied. A table is varied only if the port reads
 * it too: a port that has the numbers in its own source is not wrong.
 */

import { MEMORY_SIZE, STACK_PAGE } from '../../cpu/bus.js';
import { FR0 } from '../../firmware/locations.js';
import type { WholeCall } from '../recording/call.js';
import { READ_BY_6502, READ_BY_PORT, WRITTEN_BY_6502, WRITTEN_BY_PORT } from '../replay/access-log.js';
import { FIRST_FIELD, FIRST_HARDWARE_READ, fieldOf, stackAfterArguments } from '../replay/locations.js';
import type { Referee } from '../replay/referee.js';
import { type ContractValue, CPU_FIELDS, type RecordedRoutine } from '../routine/recorded-routine.js';
import { addressesIn } from '../spans.js';
import type { CodeMap } from './code-map.js';

const READ = READ_BY_6502 | READ_BY_PORT;
const WRITTEN = WRITTEN_BY_6502 | WRITTEN_BY_PORT;
/** Routines take these as they find them, so they vary only if the recorded calls or the user's domains say so. */
const MODES = ['decimal', 'irqMask'] as const;

function addressesOf(values: readonly ContractValue[]): Set<number> {
  return new Set(values.flatMap(({ place }) => ('address' in place ? addressesIn(place) : [])));
}

export class InputFinder {
  /** What a side read, but that no case may change. The stack's return addresses are left out. */
  readonly fixed: Set<number> = new Set();
  readonly #routine: RecordedRoutine;
  readonly #map: CodeMap;
  readonly #referee: Referee;
  readonly #readers: Uint16Array;
  readonly #hasPort: boolean;
  readonly #inputs: ReadonlySet<number>;
  readonly #tables: ReadonlySet<number>;
  readonly #fixedModes: readonly number[];
  /** By site: how many of the bytes that it read the port read as well, less how many it did not. */
  readonly #mirrored: Float64Array;

  constructor(routine: RecordedRoutine, map: CodeMap, referee: Referee, readers: Uint16Array, hasPort: boolean) {
    const { contract, samples } = routine;
    this.#routine = routine;
    this.#map = map;
    this.#referee = referee;
    this.#readers = readers;
    this.#hasPort = hasPort;
    this.#inputs = addressesOf(contract.inputs);
    this.#tables = addressesOf(contract.tables);
    this.#mirrored = new Float64Array(map.instructions.length);
    this.#fixedModes = MODES.filter(
      (mode) =>
        new Set(samples.map(({ state }) => fieldOf(state.entry, CPU_FIELDS.indexOf(mode)))).size === 1 &&
        !contract.inputs.some(({ place, domain }) => domain && 'field' in place && place.field === mode),
    ).map((mode) => FIRST_FIELD + CPU_FIELDS.indexOf(mode));
  }

  /** Notes, from a case that agreed, which of the 6502's tables the port reads. */
  learn(): void {
    const { locations, count, marks } = this.#referee.log;
    for (let index = 0; index < count; index++) {
      const location = locations[index];
      if (!this.isData(location)) continue;
      this.#mirrored[this.#map.sites[this.#readers[location]]] += (marks[location] & READ_BY_PORT) === 0 ? -1 : 1;
    }
  }

  /** Whether, in the last case, the 6502 read it through a pointer or an index. */
  isData(location: number): boolean {
    const isRead = (this.#referee.log.marks[location] & READ_BY_6502) !== 0;
    return isRead && location < MEMORY_SIZE && this.#readers[location] !== 0;
  }

  isTable(location: number): boolean {
    return this.#tables.has(location);
  }

  /** Whether only one side read it in the last case, or only one wrote it. The two may have agreed by luck. */
  isLopsided(location: number): boolean {
    const marks = this.#referee.log.marks[location];
    const reads = marks & READ;
    return this.#hasPort && ((reads !== 0 && reads !== READ) || this.#isWrittenByOne(location));
  }

  /** Whether the last case depended on it, and it may be varied. */
  isInput(location: number): boolean {
    if ((this.#referee.log.marks[location] & READ) === 0 && !this.#isWrittenByOne(location)) return false;
    if (this.fixed.has(location) || this.#isFrame(location)) return false;
    if (!this.#isConstant(location)) return true;
    this.fixed.add(location);
    return false;
  }

  #isWrittenByOne(location: number): boolean {
    const writes = this.#referee.log.marks[location] & WRITTEN;
    if (!this.#hasPort || writes === 0 || writes === WRITTEN) return false;
    if (location < MEMORY_SIZE) return !this.#referee.comparison.isExempt(location);
    return this.#routine.contract.liveAtExit.includes(CPU_FIELDS[location - FIRST_FIELD]);
  }

  /** The free stack, the return addresses, USR's count of arguments, and the address that BASIC leaves in FR0. */
  #isFrame(location: number): boolean {
    const call = this.#referee.stage.setting.call as WholeCall;
    const { kind, entry, exit } = call.state;
    if (location >> 8 !== STACK_PAGE >> 8) return kind === 'usr' && location >> 1 === FR0 >> 1;
    const s = location - STACK_PAGE;
    if (s <= entry.s + (kind === 'usr' ? 1 : 0)) return true;
    if (kind === 'interrupt') return s <= exit.s && s > exit.s - 3;
    const frame = stackAfterArguments(call);
    return (s > frame && s <= frame + 2) || s === exit.s || s === exit.s - 1;
  }

  #isConstant(location: number): boolean {
    if (location >= FIRST_HARDWARE_READ) return false;
    if (location >= FIRST_FIELD) return this.#fixedModes.includes(location);
    const { stage, log } = this.#referee;
    if (!stage.isRam(location)) return true;
    if (this.#map.isCode(location))
      return !this.#routine.code.modified.has(location) || this.#map.traits[location] !== 0;
    if ((log.marks[location] & READ) !== READ_BY_6502 || this.#inputs.has(location)) return false;
    if (!this.#hasPort || !this.isData(location)) return this.isTable(location);
    return this.#mirrored[this.#map.sites[this.#readers[location]]] <= 0;
  }
}
