import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { COMMAND_GROUPS } from '../../src/debug/commands/interpreter.js';
import { openMedium } from '../../src/media/open-medium.js';
import { bootRun, resumeRun } from '../../src/run/start-run.js';
import { debugging } from '../support/debugging.js';
import { codeSegment, runAt, xex } from '../support/executables.js';
import { runOf } from '../support/runs.js';

/** `outer` is at $3008, and `inner` at $3011. */
const SOURCE =
  'main: jsr outer| sta $d01a| bne main| outer: pha| jsr inner| pla| lda #1| rts| nop| inner: inc $80| rts';

function machineCode() {
  const session = debugging(bootRun(openMedium(xex(codeSegment(0x3000, SOURCE), runAt(0x3000)), 'a.xex')));
  session.say('break $3000; continue; delete');
  return session;
}

const basic = () =>
  debugging(
    runOf(
      '10 DIM N$(5),T(2):FOR I=1 TO 3',
      '20 GOSUB 100:N$(I)="X"',
      '30 NEXT I:POKE 1536,0:K=PEEK(1537):END',
      '100 T(1)=T(1)+I',
      '110 RETURN',
    ),
  );

function placesAfter(session, commands, key = 'pc') {
  return commands.split(';').map((command) => {
    session.say(command);
    return session.stop[key];
  });
}

describe('stepping', () => {
  it('goes into, over and out of subroutines, and back the same ways', () => {
    expect(
      placesAfter(machineCode(), 'step;step;over;reverse-over;step;out;reverse-step;reverse-out;reverse-out;over'),
    ).toEqual([0x3008, 0x3009, 0x300c, 0x3009, 0x3011, 0x300c, 0x3013, 0x3009, 0x3000, 0x3003]);
  });

  it('does the same with statements and GOSUB', () => {
    const moves = 'break line 20;continue;delete;over;reverse-over;statement;statement;reverse-out;st;out;rst';
    expect(placesAfter(basic(), moves, 'line')).toEqual([10, 20, 20, 20, 20, 100, 110, 20, 100, 20, 110]);
  });

  it('goes by frames', () => {
    const session = machineCode();
    const frame = Math.floor(session.stop.cycle / 29868);
    const frames = placesAfter(session, 'frame 3;reverse-frame;reverse-frame', 'cycle').map((cycle) =>
      Math.round(cycle / 29868),
    );
    expect(frames).toEqual([frame + 3, frame + 2, frame + 1]);
  });
});

describe('breakpoints', () => {
  it('heed a count and a condition', () => {
    const session = machineCode();
    session.say('set $80 = 0; break $3011 count 5; continue');
    expect(session.run.memory[0x80]).toBe(4);
    session.say('delete; watch $80 if [$80] == 200 && a == 1; continue');
    expect([session.run.memory[0x80], session.stop]).toMatchObject([
      200,
      { reason: 'watchpoint', by: 0x3011, pc: 0x3013 },
    ]);
  });

  it('stop at a chip register, an interrupt and a scan line', () => {
    const session = machineCode();
    expect(session.say('watch COLBK; continue')[0]).toBe('Watchpoint 2: STA COLBK at $3003 wrote $01 to $D01A (COLBK)');
    session.say('delete; break vbi; continue');
    expect([session.stop.pc, session.say('print scanline')]).toEqual([
      session.run.memory[0xfffa] | (session.run.memory[0xfffb] << 8),
      ['248 ($F8)'],
    ]);
    expect(session.say('delete; break scanline 77; reverse-continue; print scanline')).toEqual(['77 ($4D)']);
  });

  it("see BASIC's variables, its POKE of the same value, and its PEEK", () => {
    const session = basic();
    expect(session.say('watch N$; continue 2')[0]).toBe('Watchpoint 1: N$ was "X", and is now "XX"');
    expect(session.say('delete; watch T(); continue')[0]).toBe('Watchpoint 2: T() was 0 3 0, and is now 0 6 0');
    expect(session.say('delete; watch 1536; rwatch 1537; continue')[0]).toBe(
      'Watchpoint 3: line 30 wrote $00 to $0600',
    );
    expect(session.say('continue')[0]).toBe('Watchpoint 4: line 30 read $00 from $0601');
  });

  it('change no result', () => {
    const [watched, plain] = [machineCode(), machineCode()];
    watched.say('break $3011 if x == 999; awatch $80 if 0; break dli; break scanline 9 if 0');
    const [first, second] = [watched, plain].map((session) => [
      session.say('frame 5'),
      Buffer.from(session.run.memory).toString('hex'),
      session.stop,
    ]);
    expect(first).toEqual(second);
  });
});

describe('showing and changing', () => {
  it('gives both call stacks', () => {
    const session = machineCode();
    session.files['a.lab'] = 'al 003008 .outer\nal 003011 .inner\n';
    expect(session.say('labels a.lab; break inner; continue; where').slice(0, 3)).toEqual([
      'at $3011 (inner)',
      'in $3011 (inner), called from $3009 (outer+1)',
      'in $3008 (outer), called from $3000',
    ]);
    expect(basic().say('break line 110; continue; where')).toEqual([
      'at line 110',
      'in GOSUB of line 20',
      'in FOR I TO 3 of line 10',
    ]);
  });

  it("changes registers and BASIC's variables", () => {
    const session = basic();
    session.say('break line 30; continue; set T(2) = 1.5; set N$ = "HELLO"; set I = 7; set x = 9');
    expect([session.say('variables').slice(0, 3), session.run.cpu.x]).toEqual([
      ['N$   "HELLO"', 'T()  0 1 1.5', 'I    7'],
      9,
    ]);
  });

  it('traces from here, and saves a run that can be debugged in its turn', () => {
    const session = machineCode();
    session.say('trace t.txt; step 4; trace off; save r.json');
    expect(session.files['t.txt']).toMatch(/JSR \$3008[\s\S]*INC \$80.*\n[\s\S]*end of trace: 4 instructions/);
    expect(placesAfter(debugging(resumeRun(session.files['r.json'])), 'step;reverse-continue')).toEqual([
      0x300c, 0x3013,
    ]);
  });

  it('decodes the display list and the chips, and finds text', () => {
    const session = debugging(runOf('10 GRAPHICS 2+16:SOUND 1,60,10,8:POKE 1536,72:POKE 1537,73', '20 GOTO 20'));
    expect(session.say('frame 30; dlist').join('\n')).toMatch(
      /3 x blank 8\n.*mode 7 from.*\n.*11 x mode 7\n.*wait, then jump/,
    );
    expect(session.say('pokey').join('\n')).toMatch(/AUDF2 +\$3C\n +AUDC2 +\$A8 +volume 8, pure tone/);
    expect(session.say('find "HI"')).toContain('$0600');
  });
});

describe('a bad command', () => {
  it.each([
    ['contineu', 'Did you mean continue?'],
    ['break lnie 30', 'Did you mean line?'],
    ['watch D01A', 'For hex, write $D01A.'],
    ['set a = 300', 'from 0 to 255'],
    ['poke $E000 1', 'no RAM at $E000'],
    ['delete 7', 'no breakpoint 7'],
    ['step 1 2', '"2" is left over'],
    ['break $600 if (a', 'expected )'],
    [`print ${'('.repeat(99)}1`, 'brackets deep'],
  ])('%s gets a hint and changes nothing', (command, hint) => {
    const session = basic();
    const before = [session.run.suspend(), session.breakpoints.length];
    expect(() => session.say(command)).toThrow(hint);
    expect([session.run.suspend(), session.breakpoints.length]).toEqual(before);
  });
});

it('has every command in the manual, with its short forms', () => {
  const page = readFileSync('docs/debugging.md', 'utf8');
  const missing = Object.values(COMMAND_GROUPS)
    .flat()
    .flatMap(({ names }) => names.filter((name) => !name.startsWith('reverse-') && !page.includes(`\`${name}`)));
  expect(missing).toEqual([]);
});
