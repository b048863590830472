/** The reference card's tables. Their figures come from the rules in force, by way of the game's own functions. */

import type { JSX } from 'preact';
import { percent } from '../../input/numbers.js';
import { CERTAINTY, killChance, type Rules, sovietType } from '../../tanktics/game/rules.js';
import { GERMAN_TYPES, SOVIET_TYPES, type UnitType } from '../../tanktics/game/units.js';
import { obstaclesBetween, sightBonus } from '../../tanktics/routines/native/sight.js';
import { TERRAINS, type Terrain } from '../../tanktics/routines/terrain.js';
import { TerrainSample } from '../board/terrain.js';
import { Table } from './table.js';

const RANGES = [1, 2, 3, 4, 5, 6, 8, 10];
const SAMPLE_TARGET = SOVIET_TYPES[0];

export function chanceText(chance: number): string {
  return percent(chance / CERTAINTY);
}

/** Found by looking across one hex of this ground into a second. */
function effectOnSight(terrain: Terrain): string {
  const obstacles = obstaclesBetween({ column: 0, row: 0 }, { column: 0, row: 2 }, () => terrain);
  const effects = obstacles.map(({ walked }) => (walked === 1 ? 'screens' : 'hides'));
  return [...effects, ...(sightBonus(terrain) > 0 ? ['high'] : [])].join(', ');
}

export function TerrainTable({ rules: { costs, defence } }: { rules: Rules }): JSX.Element {
  const figures = (terrain: Terrain): (string | number)[] => {
    if (terrain === 'lake') return ['no entry', ''];
    return [terrain === 'road' ? `${costs.road}, or ${costs.alongRoad} along it` : costs[terrain], defence[terrain]];
  };
  const rows = TERRAINS.map((terrain) => [
    <>
      <TerrainSample terrain={terrain} /> {terrain}
    </>,
    ...figures(terrain),
    effectOnSight(terrain),
  ]);
  return <Table caption="Terrain" heads={['Ground', 'Cost', 'Defence', 'Sight']} rows={rows} />;
}

export function TypeTables({ rules }: { rules: Rules }): JSX.Element {
  const heads = ['Type', 'Front', 'Side', 'Rear', 'Gun', 'Moves'];
  const rowOf = ({ name, armour, gun, moves }: UnitType, index: number): (string | number)[] => [
    `${index + 1}\u2002${name}`,
    ...armour,
    gun,
    moves,
  ];
  const soviet = SOVIET_TYPES.map((_, index) => sovietType(index + 1, rules));
  return (
    <>
      <Table caption="German units" heads={heads} rows={GERMAN_TYPES.map(rowOf)} />
      <Table caption="Soviet units" heads={heads} rows={soviet.map(rowOf)} />
    </>
  );
}

export function FireTable({ rules }: { rules: Rules }): JSX.Element {
  const shooters = [...new Map(GERMAN_TYPES.map((type) => [type.gun, type])).values()];
  const headOn = { direction: 1, targetFacing: 1, targetTerrain: 'plain' } as const;
  const rows = shooters
    .sort((first, second) => first.gun - second.gun)
    .map((shooter) => [
      `Gun ${shooter.gun}`,
      ...RANGES.map((distance) => chanceText(killChance(shooter, SAMPLE_TARGET, { ...headOn, distance }, rules))),
    ]);
  const caption = `Kills against armour ${SAMPLE_TARGET.armour[0]} on a plain`;
  return <Table caption={caption} heads={['Range', ...RANGES]} rows={rows} />;
}
