/** Names for addresses: the user's labels, and then the operating system's. */

import { osNamesFor } from '../firmware/os-names.js';
import { formatAddress } from '../input/numbers.js';
import type { NamedSpan } from '../parity/names.js';
import { contains } from '../parity/spans.js';

const SYSTEM = { read: osNamesFor('read'), write: osNamesFor('write') };
/** Code this far past a label is called after it. */
const LONGEST_OFFSET = 255;

export class Symbols {
  labels: readonly NamedSpan[] = [];
  #byAddress = new Map<number, NamedSpan>();

  constructor(labels: readonly NamedSpan[]) {
    this.add(labels);
  }

  get names(): string[] {
    return [...new Set([...this.labels, ...SYSTEM.read, ...SYSTEM.write].map(({ name }) => name))];
  }

  add(labels: readonly NamedSpan[]): void {
    this.labels = [...labels, ...this.labels];
    this.#byAddress = new Map(this.labels.toReversed().map((label) => [label.address, label]));
  }

  find(name: string): NamedSpan | undefined {
    const all = [...this.labels, ...SYSTEM.read, ...SYSTEM.write];
    return all.find((each) => each.name === name) ?? all.find((each) => each.name.toLowerCase() === name.toLowerCase());
  }

  labelAt(address: number): string | undefined {
    return this.#byAddress.get(address)?.name;
  }

  /** Of data: `lives`, or `SAVMSC+1`. */
  nameOf(address: number, access: 'read' | 'write' = 'read'): string | undefined {
    const span =
      this.#byAddress.get(address) ?? [...this.labels, ...SYSTEM[access]].find((each) => contains(each, address));
    return span && span.name + (span.address < address ? `+${address - span.address}` : '');
  }

  describe(address: number, access: 'read' | 'write' = 'read'): string {
    const name = this.nameOf(address, access);
    return formatAddress(address) + (name ? ` (${name})` : '');
  }

  describeCode(address: number): string {
    for (let offset = 0; offset <= LONGEST_OFFSET; offset++) {
      const name = this.labelAt(address - offset);
      if (name) return `${formatAddress(address)} (${name}${offset > 0 ? `+${offset}` : ''})`;
    }
    return this.describe(address);
  }
}
