import { saveFileOf } from '../../src/basic/text/index.js';
import { gameValues } from '../../src/tanktics/export/game-values.js';
import { loaderValues } from '../../src/tanktics/export/loader-values.js';
import { LOADER_SOURCE, MAIN_SOURCE } from '../../src/tanktics/export/sources.generated.js';
import { fillIn } from '../../src/tanktics/export/template.js';
import { builtWith } from './rom-sets.js';

function changed(text, ...changes) {
  return changes.reduce((earlier, [pattern, replacement]) => {
    const later = earlier.replace(pattern, replacement);
    if (later === earlier) throw new Error(`${pattern} changed nothing`);
    return later;
  }, text);
}

const inPageFive = (text) => changed(text, [/unit(Column|Row|Alive)(?=[+,])/g, '$&-256']);
const eitherSide = (index) => `
        cpx #PLAYERS
        lda unit$1,x
        bcc .own${index}$1
        lda unit$1-256,x
.own${index}$1`;

/**
 * The disk of a game that plays as ours does but fits none of our contracts: the computer's units have arrays of their
 * own, `step` answers through USR and not `offMap`, and the map lies three pages below the code.
 */
export function rearrangedGame(seed = 7) {
  const rom = builtWith({
    'routines/find-computer.asm': inPageFive,
    'routines/move-commit.asm': inPageFive,
    'routines/move-choose.asm': (text) =>
      changed(text, [/unit(Column),x/, 'unit$1-256,x'], [/unit(Row),x/, 'unit$1-256,x']),
    'routines/sight.asm': (text) =>
      changed(
        text,
        ...[1, 2].flatMap((index) =>
          ['Column', 'Row'].map((name) => [new RegExp(`(?<!PLAYERS)\\n +lda unit(${name}),x`), eitherSide(index)]),
        ),
      ),
    'routines/step.asm': (text) =>
      changed(text, ['sta offMap', 'sta $D4\n        lda #0\n        sta $D5\n        lda $D4']),
  });
  const loader = changed(LOADER_SOURCE, [
    /^2010 .*$/m,
    '2010 FOR I=256*PAGE TO 256*PAGE+383:POKE I-768,PEEK(I):POKE I,0:NEXT I:POKE @mapPointer,0:POKE @mapPointer+1,PAGE-3',
  ]);
  const main = changed(
    MAIN_SOURCE,
    ['BLOCK=PEEK(', 'BLOCK=768+PEEK('],
    ['PEEK(@offMap)', 'U'],
    [/(?<=^11900 )C=/m, 'U=S-1-256*(S>8):C='],
    [/POKE (@unit\w+)\+S-1/g, 'POKE $1+U'],
    [/PEEK\((@unit\w+)\+S-1/g, 'PEEK($1+S-257'],
  );
  const shared = { ...rom.layout.variables, sparePages: 8 };
  const files = [
    { name: 'TANKTICS.BAS', bytes: saveFileOf(fillIn(loader, { ...shared, ...loaderValues(rom, 'disk') })) },
    { name: 'MAIN.BAS', bytes: saveFileOf(fillIn(main, { ...shared, ...gameValues(rom, seed) })) },
  ];
  return { kind: 'disk', description: 'a rearranged game', files };
}
