/** A call made ready to step through, standing at the first step that shows something on the board. */

import type { CallRow } from '../logs/call-log.js';
import { basicLineIn } from './basic-line.js';
import { Lister } from './listing.js';
import { storyOf } from './narration.js';
import type { CallRecord } from './record.js';
import type { Beat } from './story.js';
import { Timeline } from './timeline.js';

export interface OpenCall {
  readonly row: CallRow;
  readonly timeline: Timeline;
  readonly story: readonly Beat[];
  readonly lister: Lister;
  /** The line that made the call. */
  readonly basicLine: string | undefined;
}

export function openCall(row: CallRow, record: CallRecord): OpenCall {
  const timeline = new Timeline(record);
  const basicLine = row.line === undefined ? undefined : basicLineIn(record.memory, row.line);
  const story = storyOf(timeline);
  timeline.seek(story[0]?.position ?? 0);
  return { row, timeline, story, lister: new Lister(timeline), basicLine };
}
