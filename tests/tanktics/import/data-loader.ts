import { linkAddress, ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { pokeLines, volumeOf } from '../../parity/recording/support.js';

/**
 * A program in another style than our export's: one listing, which reads the block from DATA into a string and leaves
 * it there, with more text straight after it. It waits for a key, and then calls each routine that BASIC can.
 */
export function dataLoader({ block, layout, files }, patch = 'REM') {
  const at = layout.variables;
  const set = (values) =>
    Object.entries(values)
      .map(([name, value]) => `POKE ${at[name]},${value}`)
      .join(':');
  const unit = (slot, column, row) =>
    `POKE ${at.unitColumn + slot},${column}:POKE ${at.unitRow + slot},${row}:POKE ${at.unitAlive + slot},1`;
  const call = (name, ...results) =>
    [`X=USR(${linkAddress(name)})`, ...results.map((result) => `X=PEEK(${at[result]})`)].join(':');
  const links = ROUTINE_NAMES.map((name, index) => {
    return `${200 + index} E=${linkAddress(name)}:T=A+${layout.entries[name].offset}:GOSUB 900`;
  });
  const lines = [
    `10 DIM B$(${block.length + 20}):B$(${block.length + 1})="iiiiiiiiiiiiiiiiiiii":A=ADR(B$)`,
    pokeLines(100, 'A', block),
    ...Object.entries(layout.files).map(([name, address]) => pokeLines(110, address, files[name])),
    pokeLines(
      120,
      at.generator,
      Array.from({ length: 17 }, (_, index) => 15 * index + 1),
    ),
    pokeLines(130, at.costs, [2, 4, 3, 5, 2, 1]),
    `140 POKE ${at.mapPointer + 1},INT(A/256):POKE ${at.mapPointer},A-256*INT(A/256)`,
    ...links,
    `290 ${patch}`,
    '300 OPEN #1,4,0,"K:":GET #1,K',
    `310 ${set({ objectiveColumn: 15, objectiveRow: 12, computerCount: 2, bearing: 2 })}:${call('split')}`,
    `320 ${set({ fromColumn: 15, fromRow: 12 })}:${call('cover', 'placed', 'toColumn', 'toRow')}`,
    `330 ${unit(0, 14, 9)}:${unit(8, 20, 11)}`,
    `340 ${unit(9, 21, 12)}:POKE ${at.facing},1:POKE ${at.facing + 1},1`,
    `350 ${set({ observer: 0, target: 8 })}:${call('sight', 'visible')}:${call('scroll')}`,
    `360 ${set({ current: 8, allowance: 11 })}:${call('move', 'rammed')}`,
    '370 END',
    '900 POKE E,104:POKE E+1,76:POKE E+3,INT(T/256):POKE E+2,T-256*INT(T/256):RETURN',
  ];
  return volumeOf(`${lines.join('\n')}\n`);
}
