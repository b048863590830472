/** The machine's picture, with its text beside it for those who cannot see it. */

import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LiveRun } from '../live-run.js';
import { Monitor } from './monitor.js';
import { aspectOf } from './pixels.js';

interface Props {
  readonly live: LiveRun;
  readonly hasArtifacts: boolean;
  /** Laid over the picture. */
  readonly children?: ComponentChildren;
}

export function Picture({ live, hasArtifacts, children }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const monitor = new Monitor(canvas.current, live.isPal, hasArtifacts);
    const sizes = new ResizeObserver(() => monitor.fit());
    sizes.observe(canvas.current);
    live.onFrame = () => monitor.show(live.machine.frame);
    live.onFrame();
    return () => {
      sizes.disconnect();
      live.onFrame = undefined;
    };
  }, [live, hasArtifacts]);
  return (
    <section class="program-picture" aria-label="The program's screen" style={{ '--aspect': aspectOf(live.isPal) }}>
      <canvas ref={canvas} />
      {children}
      <pre class="visually-hidden">{live.run.screen.join('\n')}</pre>
    </section>
  );
}
