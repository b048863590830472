import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LOMEM, RUNSTK, STARP, TOPSTK, VNTP } from '../../src/basic/interpreter/pointers.js';
import { Token } from '../../src/basic/tokens.js';
import { readWord } from '../../src/cpu/words.js';
import { ProgramError } from '../../src/input/errors.js';
import { CYCLES_PER_SECOND } from '../../src/machine/clock.js';
import { resumeRun } from '../../src/run/start-run.js';
import { casesOf } from '../support/sweeps.js';
import { PROGRAMS } from './peer-programs.js';
import { started } from './support.js';

const SEED = 1981;
/** Counts to 65536 in page 6, which takes several slices, and gives how often it has been called. */
const SLOW_CODE = `10 FOR I=0 TO 21:READ B:POKE 1536+I,B:NEXT I:POKE 1600,0:DIM A$(9)
20 DATA 104,162,0,160,0,136,208,253,202,208,250,238,64,6,173,64,6,133,212,134,213,96`;
const INTERRUPTED = [
  '30 ? "A";USR(1536),RND(0);USR(1536)+USR(1536)*10;PEEK(20)',
  '30 I=1:FOR I=I+1 TO USR(1536)+I STEP USR(1536)/2:? I:NEXT I',
  '30 DIM B(USR(1536)),C$(USR(1536)):? FRE(0):LPRINT USR(1536);"X";USR(1536)',
  '30 X=1:? X;USR(1536):INPUT X,Y,A$:? X;Y;A$:OPEN #1,4,0,"K:":GET #1,K:INPUT #1,A$:? K;A$',
  '30 ON USR(1536)+1 GOSUB USR(1536),USR(1536)+37:END\n40 POKE 1601,USR(1536):RETURN',
].map((lines, index) => ({ name: `slow ${index}`, listing: `${SLOW_CODE}\n${lines}`, keys: '1,2\nAB\nCDE\n' }));

const moved = (run) => resumeRun(run.suspend());

/** Types each key only once it is waited for, and calls `pause` between slices. */
function finished({ listing, keys }, budgetAt, pause) {
  const untyped = [...keys];
  let run = started(listing);
  for (let slice = 0; ; slice++) {
    const status = run.advance(budgetAt(slice));
    if (status === 'waiting' && untyped.length > 0) run.type(untyped.shift());
    else if (status !== 'running') return { status, screen: run.screen, state: run.suspend() };
    run = pause(run);
  }
}

const SAMPLE = [...PROGRAMS.filter(({ name }) => ['files', 'tape-load'].includes(name)), INTERRUPTED[3]];
const SLICED = casesOf(SAMPLE, [...PROGRAMS, ...INTERRUPTED]);

it.each(SLICED)('$name ends the same in slices, moved to a new machine at each', (program) => {
  const whole = finished(
    program,
    () => 1000 * CYCLES_PER_SECOND,
    (run) => run,
  );
  const budgets = fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 60_000 })), { minLength: 4 });
  fc.assert(
    // The slices grow, so that long programs take no longer to test than short ones.
    fc.property(budgets, (sizes) => {
      const sliced = finished(program, (slice) => sizes[slice % sizes.length] * 2 ** Math.floor(slice / 3), moved);
      expect(sliced.screen).toEqual(whole.screen);
      expect(sliced.status).toBe(whole.status);
      expect(sliced.state === whole.state, 'memory, clock and devices are the same').toBe(true);
    }),
    { seed: SEED + program.listing.length, numRuns: 1, endOnFailure: true },
  );
});

function survives(run) {
  try {
    run.advance(CYCLES_PER_SECOND);
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
  }
}

it('gives only Atari errors or a ProgramError when its tables, tokens or pointers are overwritten', () => {
  const poke = fc.record({ isPointer: fc.nat(3).map((draw) => draw === 0), place: fc.nat(0xffff), value: fc.nat(255) });
  const damage = fc.array(poke, { minLength: 1, maxLength: 12, size: 'max' });
  fc.assert(
    fc.property(fc.nat(PROGRAMS.length - 1), fc.nat(60_000), damage, (index, delay, pokes) => {
      const run = started(PROGRAMS[index].listing, PROGRAMS[index].keys);
      const { memory } = run;
      run.advance(delay);
      const start = readWord(memory, VNTP);
      const tables = readWord(memory, STARP) - start;
      const stack = readWord(memory, RUNSTK);
      for (const { isPointer, place, value } of pokes) {
        const offset = place % (tables + 16);
        const inTables = offset < tables ? start + offset : stack + offset - tables;
        memory[isPointer ? LOMEM + (place % (TOPSTK + 2 - LOMEM)) : inTables] = value;
      }
      survives(run);
    }),
    { seed: SEED, numRuns: casesOf(25, 150) },
  );
});

it('survives all of memory after a PRINT being one operator or function', () => {
  for (let token = 0; token < Token.FIRST_VARIABLE; token += casesOf(21, 1)) {
    const run = started('10 ? 1');
    const { memory } = run;
    memory.fill(token, memory.indexOf(Token.NUMBER, readWord(memory, VNTP)));
    survives(run);
  }
});

it('stops a PRINT whose strings run on past the longest line', () => {
  const run = started('10 DIM A$(1):A$="X":? A$;A$');
  const { memory } = run;
  const lastItem = memory.lastIndexOf(Token.SEMICOLON, readWord(memory, STARP));
  // The DIM comes first, so that its space lies in what is overwritten.
  run.advance(1);
  memory.fill(Token.FIRST_VARIABLE, lastItem, lastItem + 600);
  run.advance(CYCLES_PER_SECOND);
  expect(run.failure?.code).toBe(17);
  expect(run.screen.join('').match(/X/g).length).toBeLessThan(256);
});
