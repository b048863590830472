/** How a tank scores its neighbours, with the winner marked and each term explained. */

import type { JSX } from 'preact';
import type { StoryScene } from '../call/story.js';
import { COMPASS_NAMES } from '../call/story.js';

const TERMS = ['plan', 'going', 'cover', 'nearness', 'turn'] as const;
const MEANINGS: Readonly<Record<(typeof TERMS)[number], string>> = {
  plan: 'how far the way strays from the shortest course to the goal',
  going: 'twice what the hex costs to enter',
  cover: 'how exposed the hex is, if one of your units is near',
  nearness: 'most for heading at that unit, and nothing for heading away',
  turn: 'for swinging round by more than one side of the hex',
};

export function Scores({ scene: { neighbours, winner } }: { scene: StoryScene }): JSX.Element {
  return (
    <>
      <table class="inspect-scores" aria-label="Scores of the neighbours">
        <thead>
          <tr>
            <th>way</th>
            {TERMS.map((term) => (
              <th key={term} title={MEANINGS[term]}>
                {term}
              </th>
            ))}
            <th>score</th>
          </tr>
        </thead>
        <tbody>
          {neighbours.map((neighbour) => (
            <tr key={neighbour.direction} aria-current={neighbour.direction === winner || undefined}>
              <th>{COMPASS_NAMES[neighbour.direction]}</th>
              {neighbour.closed ? (
                <td colSpan={TERMS.length + 1}>closed: {neighbour.closed}</td>
              ) : (
                <>
                  {TERMS.map((term) => (
                    <td key={term}>{neighbour.points[term]}</td>
                  ))}
                  <th>
                    {neighbour.direction === winner && '★ '}
                    {neighbour.score}
                  </th>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p>The lowest sum wins. Of two that tie, the first clockwise from north wins.</p>
      {TERMS.map((term) => (
        <p key={term} class="faint">
          <b>{term}</b>: {MEANINGS[term]}.
        </p>
      ))}
    </>
  );
}
