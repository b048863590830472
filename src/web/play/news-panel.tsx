/** What has just happened, in the game's own words. For the computer's turn that is only what the player could see. */

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameEvent } from '../../tanktics/game/events.js';
import { enemyTurnSummary } from '../../tanktics/game/news.js';
import type { PlayerView } from '../../tanktics/game/view.js';

export function NewsPanel({ view, news }: { view: PlayerView; news: readonly GameEvent[] }): JSX.Element {
  const reports = news.flatMap((event) => (event.type === 'report' && !event.text.startsWith('-') ? [event.text] : []));
  const summary = enemyTurnSummary(view, news);
  const lines = summary ? [...reports, summary] : reports;

  // The last report stays in view, however many there are and however the panel is resized.
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return undefined;
    const showLast = (): void => element.scrollTo(0, element.scrollHeight);
    const resizing = new ResizeObserver(showLast);
    resizing.observe(element);
    showLast();
    return () => resizing.disconnect();
  }, [news]);

  return (
    <div class="news" role="log" aria-label="Latest reports" ref={log}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}
