/** The set-up form's choice of map and rules. */

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../input/errors.js';
import { MANUAL_RULES, PROGRAM_RULES, type Rules } from '../../tanktics/game/rules.js';
import { parseRules, rulesLines } from '../../tanktics/game/rules-text.js';
import { checkRoomToDeploy } from '../../tanktics/game/scenarios.js';
import { parseMap } from '../../tanktics/routines/map-text.js';
import { RECONSTRUCTION } from '../../tanktics/routines/reconstruction.generated.js';
import { mapOf } from '../../tanktics/routines/rom-set.js';
import type { TerrainMap } from '../../tanktics/routines/terrain.js';
import { FileButton } from '../file-button.js';
import { readFileText } from '../files.js';
import type { MapAndRules } from './use-table.js';

export interface GroundProps {
  readonly ground: MapAndRules;
  onGround(change: Partial<MapAndRules>): void;
  /** Called without a text, it clears the last message. */
  onMessage(text?: string): void;
}

const STOCK_MAP = mapOf(RECONSTRUCTION);
const CARRIED_OVER = 'as in the last game';

function sameRules(first: Rules, second: Rules): boolean {
  return rulesLines(first).join() === rulesLines(second).join();
}

function parsePlayableMap(text: string): TerrainMap {
  const map = parseMap(text);
  checkRoomToDeploy(map);
  return map;
}

export function GroundFields({ ground: { map, rules }, onGround, onMessage }: GroundProps): JSX.Element {
  const [files, setFiles] = useState<{ map?: string; rules?: string }>({});
  const isManual = sameRules(rules, MANUAL_RULES);
  const mapName = files.map ?? (map.join() === STOCK_MAP.join() ? undefined : CARRIED_OVER);
  const rulesName = files.rules ?? (isManual || sameRules(rules, PROGRAM_RULES) ? undefined : CARRIED_OVER);

  const choose = <Part extends keyof MapAndRules>(part: Part, value: MapAndRules[Part], file?: File): void => {
    setFiles((old) => ({ ...old, [part]: file?.name }));
    onGround({ [part]: value });
    onMessage();
  };
  const bring =
    <Part extends keyof MapAndRules>(part: Part, parse: (text: string) => MapAndRules[Part]) =>
    (file: File): void => {
      readFileText(file, parse).then(
        (value) => choose(part, value, file),
        (error) => onMessage(messageOf(error)),
      );
    };

  return (
    <div class="row">
      <label class="row">
        <input
          type="checkbox"
          checked={isManual}
          disabled={rulesName !== undefined}
          onChange={() => onGround({ rules: isManual ? PROGRAM_RULES : MANUAL_RULES })}
        />
        JS tanks move 7, as in the manual
      </label>
      <div class="row">
        <FileButton onFile={bring('map', parsePlayableMap)}>{mapName ? `Map: ${mapName}` : 'Your own map'}</FileButton>
        {mapName && (
          <button type="button" onClick={() => choose('map', STOCK_MAP)}>
            Use the stock map
          </button>
        )}
        <FileButton onFile={bring('rules', parseRules)}>
          {rulesName ? `Rules: ${rulesName}` : 'Your own rules'}
        </FileButton>
        {rulesName && (
          <button type="button" onClick={() => choose('rules', PROGRAM_RULES)}>
            Use the stock rules
          </button>
        )}
      </div>
    </div>
  );
}
