/** The lines to show around an instruction: the annotated source of our own code, or a disassembly of any other. */

import { formatAddress } from '../../../input/numbers.js';
import { linkAddress, type RoutineName } from '../../../tanktics/routines/contracts/contract.js';
import { RECONSTRUCTION } from '../../../tanktics/routines/reconstruction.generated.js';
import { routineAt } from '../../../tanktics/routines/rom-set.js';
import type { Step } from '../../../trace/events.js';
import { disassembly, hexBytes } from '../../../trace/formats/spelling.js';
import { ownLoadAddress, routineLinkedAt } from './own-code.js';
import { SOURCE_LINES } from './source.generated.js';
import type { Timeline } from './timeline.js';

export interface ListingLine {
  readonly address?: number;
  readonly code: string;
  readonly comment: string;
  /** Whether the call runs it at all. */
  readonly isRun: boolean;
}

export interface SourceListing {
  readonly title: string;
  readonly lines: readonly ListingLine[];
}

/** On each side of the current instruction. */
const DISASSEMBLED_LINES = 150;
const INSTRUCTION_WIDTH = 26;

export class Lister {
  readonly #timeline: Timeline;
  readonly #stepAt: Map<number, Step>;
  readonly #addresses: number[];

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    this.#stepAt = new Map(timeline.steps.map((step) => [step.pc, step]));
    this.#addresses = [...this.#stepAt.keys()].sort((first, second) => first - second);
  }

  /** For the timeline's position. */
  get listing(): SourceListing {
    const { step, memory, record } = this.#timeline;
    if (!step) return { title: 'No instructions', lines: [] };
    const loadAddress = record.loadAddress ?? ownLoadAddress(memory);
    if (loadAddress === undefined) return this.#disassembly(step);
    const routine = routineLinkedAt(step.pc) ?? routineAt(RECONSTRUCTION.layout, step.pc - loadAddress);
    return routine ? this.#source(routine, loadAddress) : this.#disassembly(step);
  }

  #source(routine: RoutineName, loadAddress: number): SourceListing {
    const link = linkAddress(routine);
    const lines = [
      this.#line('        pla             ; the link entry: BASIC comes in here', link),
      this.#line(`${`        jmp ${routine}`.padEnd(23)} ; and code here`, link + 1),
      this.#line(''),
      ...SOURCE_LINES[routine].map(([text, offset]) =>
        this.#line(text, offset === undefined ? undefined : loadAddress + offset),
      ),
    ];
    return { title: `${routine}.asm`, lines };
  }

  #line(text: string, address?: number): ListingLine {
    const split = text.includes(';') ? text.indexOf(';') : text.length;
    const isRun = address !== undefined && this.#stepAt.has(address);
    return { address, code: text.slice(0, split), comment: text.slice(split), isRun };
  }

  #disassembly(current: Step): SourceListing {
    const { symbols } = this.#timeline.record;
    const middle = this.#addresses.indexOf(current.pc);
    const near = this.#addresses.slice(Math.max(0, middle - DISASSEMBLED_LINES), middle + DISASSEMBLED_LINES);
    const lines = near.map((address) => {
      // Code may rewrite itself, so the current line is always the one that runs now.
      const step = address === current.pc ? current : (this.#stepAt.get(address) ?? current);
      const code = `  ${disassembly(step, (operand) => symbols.nameOf(operand))} `.padEnd(INSTRUCTION_WIDTH);
      const comment = `; ${hexBytes(step.bytes).padEnd(9)} ${symbols.nameOf(address) ?? ''}`;
      return { address, code, comment, isRun: true };
    });
    return { title: `Disassembly of what runs near ${formatAddress(current.pc)}`, lines };
  }
}
