/** The debugger brings the lifter with it, so it is fetched only once it is wanted. */

import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError } from '../../input/errors.js';
import type { DebugViewProps } from './debug-view.js';

export function LazyDebugView(props: DebugViewProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ DebugView: FunctionComponent<DebugViewProps> }>();
  useEffect(() => {
    import('./debug-view.js').then(setLoaded, () => {
      props.onError(new InputError('The debugger could not be fetched: see that the server is still running.'));
      props.live.leaveDebugger();
      props.onLeave();
    });
  }, []);
  return loaded ? <loaded.DebugView {...props} /> : null;
}
