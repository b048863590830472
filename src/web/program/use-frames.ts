/** Drives a run from the browser's own frames. */

import { useEffect, useState } from 'preact/hooks';
import type { LiveRun } from './live-run.js';
import type { Speaker } from './sound/speaker.js';

/** The picture is drawn at every frame, and the panels around it only this often. */
const REDRAW_MS = 200;

/** Runs while `isActive` and the run is going. Gives a number that grows each time that the panels are due. */
export function useFrames(live: LiveRun | undefined, isActive: boolean, isFast: boolean, speaker?: Speaker): number {
  const [revision, setRevision] = useState(0);
  const isGoing = live?.isGoing;
  useEffect(() => {
    if (!live || !isActive || !isGoing) return;
    // A message comes round sooner than any timer, and still lets the page answer.
    const { port1: hurried, port2: hurry } = new MessageChannel();
    let redrawnAt = 0;
    const tick = (): void => {
      if (live.isGoing && live.tick(isFast, speaker)) hurry.postMessage(undefined);
      else request = requestAnimationFrame(tick);
      if (live.isGoing && performance.now() < redrawnAt + REDRAW_MS) return;
      redrawnAt = performance.now();
      setRevision((last) => last + 1);
    };
    let request = requestAnimationFrame(tick);
    hurried.onmessage = tick;
    return () => {
      cancelAnimationFrame(request);
      hurried.onmessage = null;
      hurried.close();
      live.controllers.releaseAll();
    };
  }, [live, isActive, isGoing, isFast, speaker]);
  return revision;
}
