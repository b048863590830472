/**
 * Tries every value of everything that either side reads. The inputs are found on the way: they form an odometer in
 * the order read, and each time that one turns, those after it are forgotten until a case reads them again.
 */

import type { WholeCall } from '../recording/call.js';
import { FIRST_HARDWARE_READ, hardwareReadAt, READS_PER_REGISTER } from '../replay/locations.js';
import type { CaseResult, CaseRunner } from './case-runner.js';
import type { CaseMaker } from './search.js';
import { type CaseVariable, rangeOf } from './variables.js';

export const MOST_WALKED: number = 2 ** 24;

interface Wheel {
  readonly variable: CaseVariable;
  /** The recorded value, which was tried when the input was found. */
  readonly first: number;
  readonly least: number;
  readonly most: number;
  /** Less than `least` until the wheel has turned. */
  value: number;
}

export class Walk implements CaseMaker {
  /** Set once the inputs are known to be too many. */
  isTooLarge = false;
  readonly #runner: CaseRunner;
  /** One for each way of calling that the odometer cannot reach from another. */
  readonly #calls: WholeCall[];
  readonly #wheels: Wheel[] = [];
  #isStarted = false;
  #cases = 0;

  constructor(runner: CaseRunner, seeds: readonly WholeCall[]) {
    this.#runner = runner;
    this.#calls = [...new Map(seeds.map((call) => [call.args.length, call])).values()];
  }

  setUp(): boolean {
    if (this.#isStarted && !this.#turn()) this.#calls.pop();
    this.#isStarted = true;
    const call = this.#calls.at(-1);
    if (!call || this.isTooLarge) return false;
    const { stage, variables } = this.#runner;
    stage.load(call);
    for (const { variable, least, value } of this.#wheels) if (value >= least) variables.set(variable, value);
    return true;
  }

  take(result: CaseResult): void {
    const { inputs, variables, feedback, referee } = this.#runner;
    const { locations, count } = referee.log;
    if (result === undefined) feedback.commit();
    for (let index = 0; index < count && !this.isTooLarge; index++) {
      const location = locations[index];
      if (this.#isOnWheel(location) || !inputs.isInput(location)) continue;
      if (inputs.isTable(location)) inputs.fixed.add(location);
      else this.#add(variables.at(location));
    }
    this.isTooLarge ||= ++this.#cases > MOST_WALKED;
  }

  #isOnWheel(location: number): boolean {
    for (const { variable } of this.#wheels) if (variable.low === location || variable.high === location) return true;
    return false;
  }

  #add(variable: CaseVariable): void {
    const { least, most } = rangeOf(variable);
    this.#wheels.push({ variable, first: this.#runner.variables.get(variable), least, most, value: least - 1 });
    const isLastRead =
      variable.low >= FIRST_HARDWARE_READ && hardwareReadAt(variable.low).nth === READS_PER_REGISTER - 1;
    this.isTooLarge =
      isLastRead || this.#wheels.reduce((size, each) => size * (each.most - each.least + 1), 1) > MOST_WALKED;
  }

  #turn(): boolean {
    for (let wheel = this.#wheels.at(-1); wheel; wheel = this.#wheels.at(-1)) {
      if (++wheel.value === wheel.first) wheel.value++;
      if (wheel.value <= wheel.most) return true;
      this.#wheels.pop();
    }
    return false;
  }
}
