/** A generated case is a recorded call with some of its locations changed. */

import type { WholeCall } from '../recording/call.js';
import type { CaseStage } from '../replay/stage.js';

export interface GeneratedCase {
  readonly call: WholeCall;
  readonly locations: readonly number[];
  readonly values: readonly number[];
}

export function caseOn(stage: CaseStage): GeneratedCase {
  const changed = [...stage.changed.subarray(0, stage.changeCount)];
  const locations = changed.filter((location) => stage.get(location) !== stage.recordedValue(location));
  return { call: stage.setting.call as WholeCall, locations, values: locations.map((location) => stage.get(location)) };
}

export function putOn(stage: CaseStage, { call, locations, values }: GeneratedCase): void {
  stage.load(call);
  for (let index = 0; index < locations.length; index++) stage.set(locations[index], values[index]);
}
