/** Changes the case on the stage a byte or a word at a time, keeping within the user's domains. */

import type { RecordedCall, WholeCall } from '../recording/call.js';
import { argumentAddress, CALL_LOCATIONS, FIRST_FIELD, isFlag } from '../replay/locations.js';
import type { CaseStage } from '../replay/stage.js';
import { type ContractValue, CPU_FIELDS, type InferredContract, type ValueRange } from '../routine/recorded-routine.js';
import { addressesIn } from '../spans.js';

/** A byte, a flag or a word. */
export interface CaseVariable {
  readonly low: number;
  readonly high?: number;
  readonly domain?: ValueRange;
  readonly isPointer?: boolean;
}

/** A location is shunned once this share of the cases that changed it were set aside or slow. */
const RISKY_SHARE = 0.4;
const FAIR_TRIES = 6;
const MOST_BLAMED = 4;

export function rangeOf({ low, high, domain }: CaseVariable): ValueRange {
  return domain ?? { least: 0, most: high !== undefined ? 0xffff : isFlag(low) ? 1 : 0xff };
}

function variablesOf({ place, shape, domain }: ContractValue): CaseVariable[] {
  if ('field' in place) return [{ low: FIRST_FIELD + CPU_FIELDS.indexOf(place.field), domain }];
  if ('argument' in place) return [];
  if (shape === 'byte' || shape === 'bytes') return domain ? addressesIn(place).map((low) => ({ low, domain })) : [];
  return [{ low: place.address, high: place.address + 1, domain, isPointer: shape === 'pointer' }];
}

export class CaseVariables {
  readonly #stage: CaseStage;
  readonly #contract: InferredContract;
  readonly #declared = new Map<RecordedCall, Map<number, CaseVariable>>();
  readonly #tries = new Uint16Array(CALL_LOCATIONS);
  readonly #troubles = new Uint16Array(CALL_LOCATIONS);
  readonly #latest = new Int32Array(MOST_BLAMED);
  #changes = 0;

  constructor(contract: InferredContract, stage: CaseStage) {
    this.#contract = contract;
    this.#stage = stage;
  }

  /** The argument or declared value that the location is part of, or else the byte alone. */
  at(location: number): CaseVariable {
    return this.#declaredAt(location) ?? { low: location };
  }

  get({ low, high }: CaseVariable): number {
    return this.#stage.get(low) | (high === undefined ? 0 : this.#stage.get(high) << 8);
  }

  set({ low, high, domain }: CaseVariable, value: number): void {
    if (domain) this.#setWithin(low, high, domain, high === undefined ? value & 0xff : value & 0xffff);
    else {
      this.setByte(low, value);
      if (high !== undefined) this.setByte(high, value >> 8);
    }
  }

  setByte(location: number, value: number): void {
    const variable = this.#declaredAt(location);
    if (!variable?.domain) this.#store(location, value);
    else if (location === variable.high) this.set(variable, (this.get(variable) & 0xff) | (value << 8));
    else this.set(variable, (this.get(variable) & 0xff00) | (value & 0xff));
  }

  /** Takes note of how the case went, against the locations that were changed for it if they are few. */
  blame(wasTrouble: boolean): void {
    for (let index = 0; index < this.#changes && this.#changes <= MOST_BLAMED; index++) {
      const location = this.#latest[index];
      if (this.#tries[location] === 0xffff) continue;
      this.#tries[location]++;
      if (wasTrouble) this.#troubles[location]++;
    }
    this.#changes = 0;
  }

  isRisky(location: number): boolean {
    const tries = this.#tries[location];
    if (tries >= FAIR_TRIES) return this.#troubles[location] > RISKY_SHARE * tries;
    const variable = this.#declaredAt(location);
    return variable?.isPointer === true && variable.high === location;
  }

  #setWithin(low: number, high: number | undefined, { least, most }: ValueRange, value: number): void {
    const within = value >= least && value <= most ? value : least + (value % (most - least + 1));
    this.#store(low, within);
    if (high !== undefined) this.#store(high, within >> 8);
  }

  #store(location: number, value: number): void {
    const byte = value & (isFlag(location) ? 1 : 0xff);
    if (byte === this.#stage.get(location)) return;
    if (this.#changes < MOST_BLAMED) this.#latest[this.#changes] = location;
    this.#changes++;
    this.#stage.set(location, byte);
  }

  #declaredAt(location: number): CaseVariable | undefined {
    const { call } = this.#stage.setting;
    return (this.#declared.get(call) ?? this.#declare(call as WholeCall)).get(location);
  }

  /** Where USR's arguments lie depends on the call. */
  #declare(call: WholeCall): Map<number, CaseVariable> {
    const { inputs, tables } = this.#contract;
    const args = call.args.map((_, index): CaseVariable => {
      const value = inputs.find(({ place }) => 'argument' in place && place.argument === index);
      const high = argumentAddress(call, index);
      return { low: high + 1, high, domain: value?.domain, isPointer: value?.shape === 'pointer' };
    });
    const declared = new Map<number, CaseVariable>();
    for (const variable of [...[...tables, ...inputs].flatMap(variablesOf), ...args]) {
      declared.set(variable.low, variable).set(variable.high ?? variable.low, variable);
    }
    this.#declared.set(call, declared);
    return declared;
  }
}
