/** The tabletop games are fetched only once someone opens their tab, a save or a link. */

import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isTabletopLink } from '../links.js';
import type { TabletopViewProps } from './tabletop-view.js';

export function LazyTabletopView(props: Omit<TabletopViewProps, 'link'> & { active: boolean }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ TabletopView: FunctionComponent<TabletopViewProps> }>();
  const [link, setLink] = useState<{ fragment: string }>();
  useLayoutEffect(() => {
    const follow = (): void => {
      const { hash, pathname, search } = location;
      if (!isTabletopLink(hash)) return;
      // A reload should resume the game, not open the link again.
      history.replaceState(null, '', pathname + search);
      setLink({ fragment: hash });
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const isWanted = props.active || props.file !== undefined || link !== undefined;
  useEffect(() => {
    if (!isWanted || loaded) return;
    import('./tabletop-view.js').then(setLoaded, () =>
      props.onNotice({
        text: 'The games could not be fetched: see that the server is still running, and reload the page.',
      }),
    );
  }, [isWanted]);
  return loaded ? <loaded.TabletopView {...props} link={link} /> : null;
}
