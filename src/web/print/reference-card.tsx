/** The rules on one page. */

import type { JSX } from 'preact';
import { BEST_CHANCE, digitOf, type Rules } from '../../tanktics/game/rules.js';
import { canWinOnPoints, SCENARIOS, type Scenario } from '../../tanktics/game/scenarios.js';
import { roseDigits } from '../../tanktics/game/scene.js';
import { Rose } from '../board/rose.js';
import { chanceText, FireTable, TerrainTable, TypeTables } from './reference-tables.js';
import { Sheet } from './sheet.js';
import { Table } from './table.js';

function orders(rules: Rules): string[][] {
  const [north, northEast] = [digitOf(1, rules), digitOf(2, rules)];
  return [
    ['A-H', 'Pick a unit, type its order and press RETURN. It gets one order a turn'],
    ['L', 'Look, once a turn. The unit may still move or fire'],
    ['FB', 'Fire at enemy B, which this unit must have sighted this turn'],
    [`${north}${north}${northEast}`, 'Drive a hex for each digit of the rose: here north twice, then north-east'],
    ['7, 8', 'Turn left or right, for nothing'],
    ['0', 'Pass'],
    ['X, 9', 'End the turn, in place of picking a unit'],
    ['Q', 'End the game early'],
  ];
}

/** Such as `1, 3 and 5`. */
function scenariosWhere(holds: (scenario: Scenario) => boolean): string {
  const numbers = SCENARIOS.flatMap((scenario, index) => (holds(scenario) ? [String(index + 1)] : []));
  return new Intl.ListFormat('en-GB').format(numbers);
}

function Winning(): JSX.Element {
  const yours = scenariosWhere(({ attackers }) => attackers.includes('player'));
  const theirs = scenariosWhere(({ attackers }) => attackers.includes('computer'));
  return (
    <div>
      <h3>Winning</h3>
      <p>
        You win by entering the objective in scenarios {yours}, and lose if an enemy enters it in {theirs}. A side with
        no units left loses.
      </p>
      <p>
        The score counts only if you end the game: under 0 loses and 0 draws. Over 0 wins in{' '}
        {scenariosWhere(canWinOnPoints)}, and is only a draw in the rest.
      </p>
    </div>
  );
}

export function ReferenceCard({ rules }: { rules: Rules }): JSX.Element {
  const scenarios = SCENARIOS.map(({ name, aim }, index) => [`${index + 1}\u2002${name}`, aim]);
  return (
    <Sheet name="Reference card" layout="print-card">
      <div class="print-words">
        <Table caption="Orders" heads={['Keys', 'Meaning']} rows={orders(rules)} />
        <div>
          <h3>Moving</h3>
          <Rose digits={roseDigits(rules)} />
          <p>
            A unit faces the way it last went. It stops short at a lake, the edge, a friend or the end of its moves.
            Driving into an enemy is a ram: a coin decides which of the two survives.
          </p>
        </div>
        <Table caption="Scenarios" heads={['Name', 'Your aim']} rows={scenarios} />
      </div>
      <div>
        <TerrainTable rules={rules} />
        <div>
          <h3>Sight</h3>
          <p>
            Ground that <i>screens</i> may block a line that crosses it, and ground that <i>hides</i> may conceal a
            target in it. Each such hex does so with a chance of one eighth for every hex that it lies from the
            observer, or one eighth less from <i>high</i> ground. Sight is not mutual.
          </p>
        </div>
        <div>
          <h3>Fire</h3>
          <p class="print-formula">({rules.fireConstant} + gun) ÷ (range × defence × armour)</p>
          <p>
            This is the chance of a kill, up to {chanceText(BEST_CHANCE)}. The defence is that of the target's hex, and
            the armour is what faces the shot: three hexsides are front, two are side and one is rear.
          </p>
        </div>
        <FireTable rules={rules} />
      </div>
      <div>
        <TypeTables rules={rules} />
        <Winning />
      </div>
    </Sheet>
  );
}
