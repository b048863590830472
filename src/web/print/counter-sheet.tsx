/** Counters to cut out, in a size for each of the two maps. */

import type { ComponentChildren, JSX } from 'preact';
import type { Side } from '../../tanktics/game/scenarios.js';
import { counterFace } from '../../tanktics/game/scene.js';
import { GERMAN_TANK_TYPES, GERMAN_TYPES, type UnitType, unitLetter } from '../../tanktics/game/units.js';
import { COMPUTER_SLOTS, PLAYER_SLOTS } from '../../tanktics/routines/variables.js';
import { Counter, Flag } from '../board/counter.js';
import { type MapPart, paperLength, QUARTERS, WHOLE_MAP } from './map-parts.js';
import { Sheet } from './sheet.js';

/** The side of a cut square, in the map's units: it lies within a hex but for the tips of its corners. */
const CUT = 30;
/** Only the silhouette comes from the type, and the two sides share those. */
const GUN = GERMAN_TYPES[GERMAN_TANK_TYPES];

function Cut({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class="print-cut" viewBox="-22.5 -27.5 45 45" role="img" aria-label={name}>
      {children}
    </svg>
  );
}

function force(side: Side, count: number, type?: UnitType): JSX.Element[] {
  return Array.from({ length: count }, (_, index) => unitLetter(index)).map((letter) => (
    <Cut key={letter} name={`${side === 'player' ? 'German' : 'Soviet'} ${type ? 'gun' : 'tank'} ${letter}`}>
      <Counter counter={{ ...counterFace(side, letter, type), facing: 1, status: 'ready' }} />
    </Cut>
  ));
}

function wrecks(side: Side, count: number): JSX.Element[] {
  return Array.from({ length: count }, (_, index) => (
    <Cut key={index} name="Wreck">
      <g transform="translate(0 -5)">
        <Counter counter={{ ...counterFace(side, ''), status: 'wreck' }} />
      </g>
    </Cut>
  ));
}

function CounterSet({ title, part }: { title: string; part: MapPart }): JSX.Element {
  return (
    <div class="print-counter-set" style={{ '--cut': paperLength(CUT, part) }}>
      <h3>{title}</h3>
      <p>German tanks and guns</p>
      <div>
        {force('player', PLAYER_SLOTS)}
        {force('player', PLAYER_SLOTS, GUN)}
      </div>
      <p>Soviet tanks</p>
      <div>{force('computer', COMPUTER_SLOTS)}</div>
      <p>Soviet guns</p>
      <div>{force('computer', COMPUTER_SLOTS, GUN)}</div>
      <p>Soviet wrecks</p>
      <div>{wrecks('computer', COMPUTER_SLOTS)}</div>
      <p>German wrecks, objective</p>
      <div>
        {wrecks('player', PLAYER_SLOTS)}
        <Cut name="Objective">
          <circle class="objective-hex" cy="-5" r="18" />
          <g transform="translate(-1 -4)">
            <Flag />
          </g>
        </Cut>
      </div>
    </div>
  );
}

export function CounterSheet(): JSX.Element {
  return (
    <Sheet name="Counters" layout="print-counters">
      <p>
        Paste this sheet to card, and cut along the lines. Turn a counter so that its arrow points the way it faces.
      </p>
      <CounterSet title="Large, for the map on four pages" part={QUARTERS[0]} />
      <CounterSet title="Small, for the map on one page" part={WHOLE_MAP} />
    </Sheet>
  );
}
