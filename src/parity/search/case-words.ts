/** A generated case as `name=value` words: by name for people, and by place for the command that traces it. */

import { MEMORY_SIZE } from '../../cpu/bus.js';
import { formatAddress } from '../../input/numbers.js';
import { type NamedSpan, nameOrAddress } from '../names.js';
import { isHardware } from '../recording/address-space.js';
import type { WholeCall } from '../recording/call.js';
import { argumentAddress, FIRST_FIELD, FIRST_HARDWARE_READ, hardwareReadAt } from '../replay/locations.js';
import { CPU_FIELDS } from '../routine/recorded-routine.js';
import { addressesIn, spansOf } from '../spans.js';
import type { CaseRunner } from './case-runner.js';
import type { GeneratedCase } from './generated-case.js';

export interface CaseWords {
  readonly args: readonly number[];
  readonly inputs: readonly string[];
  readonly words: readonly string[];
}

/** The registers of which a read was changed, or that were read more often than was recorded. */
function changedRegisters({ stage, referee: { log } }: CaseRunner, locations: readonly number[]): number[] {
  const changed = locations.filter((each) => each >= FIRST_HARDWARE_READ).map((each) => hardwareReadAt(each).address);
  return [...log.locations.subarray(0, log.count)].filter((address) => {
    const times = address < MEMORY_SIZE && isHardware(address) ? log.emulated.timesRead[address] : 0;
    return times > (changed.includes(address) ? 0 : (stage.setting.hardware.get(address)?.length ?? 0));
  });
}

function argumentAt(call: WholeCall, location: number): number | undefined {
  const index = (location - argumentAddress(call, 0)) >> 1;
  return index >= 0 && index < call.args.length ? index : undefined;
}

/** The case must be the one that has just run. */
export function caseWordsOf(
  runner: CaseRunner,
  { call, locations }: GeneratedCase,
  names: readonly NamedSpan[],
): CaseWords {
  const { stage, variables, referee } = runner;
  const args = call.args.map((_, index) => variables.get(variables.at(argumentAddress(call, index))));
  const fields = locations
    .filter((location) => location >= FIRST_FIELD && location < FIRST_HARDWARE_READ)
    .map((location) => `${CPU_FIELDS[location - FIRST_FIELD]}=${stage.get(location)}`);
  const addresses = locations.filter((location) => location < MEMORY_SIZE && argumentAt(call, location) === undefined);
  const blocks = [
    ...spansOf(addresses).map((span) => ({ ...span, values: addressesIn(span).map((each) => stage.get(each)) })),
    ...changedRegisters(runner, locations).map((address) => ({
      address,
      values: Array.from({ length: referee.log.emulated.timesRead[address] }, (_, nth) =>
        stage.hardwareValue(address, nth),
      ),
    })),
  ];
  return {
    args,
    inputs: [...fields, ...blocks.map(({ address, values }) => `${nameOrAddress(names, address)}=${values}`)],
    words: [
      ...args.flatMap((value, index) => (value === call.args[index] ? [] : [`arg${index + 1}=${value}`])),
      ...fields,
      ...blocks.map(({ address, values }) => `${formatAddress(address).replace('$', '0x')}=${values}`),
    ],
  };
}
