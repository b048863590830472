/** Drives a run from the browser's timers. */

import { useEffect, useState } from 'preact/hooks';
import type { LiveRun } from './live-run.js';

/** Ticks while the view is active and the run is going. Gives a number that grows with each tick. */
export function useTicks(live: LiveRun | undefined, isActive: boolean, isFast: boolean): number {
  const [revision, setRevision] = useState(0);
  const isGoing = live?.isGoing;
  useEffect(() => {
    if (!live || !isActive || !isGoing) return;
    const tick = (): void => {
      if (!live.isGoing) return;
      timer = window.setTimeout(tick, live.tick(isFast));
      setRevision((last) => last + 1);
    };
    let timer = window.setTimeout(tick);
    return () => {
      clearTimeout(timer);
      live.run.controls.releaseAll();
    };
  }, [live, isActive, isGoing, isFast]);
  return revision;
}
