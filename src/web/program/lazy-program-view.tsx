/** The machine is a large part of the page, so it is fetched only once someone wants to run a program. */

import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ProgramViewProps } from './program-view.js';

export function LazyProgramView(props: ProgramViewProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ ProgramView: FunctionComponent<ProgramViewProps> }>();
  const isWanted = props.active || props.files !== undefined;
  useEffect(() => {
    if (!isWanted || loaded) return;
    import('./program-view.js').then(setLoaded, () =>
      props.onMessage('The Atari could not be fetched: see that the server is still running, and reload the page.'),
    );
  }, [isWanted]);
  return loaded ? <loaded.ProgramView {...props} /> : null;
}
