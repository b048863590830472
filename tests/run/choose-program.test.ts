import { describe, expect, it } from 'vitest';
import { chooseProgram } from '../../src/run/choose-program.js';
import { raw } from '../basic/text/support.js';

const END = '10 END\x9b';

function chosen(contents, name?, kind = 'disk') {
  const files = Object.entries(contents).map(([name, text]) => ({ name, bytes: raw(text) }));
  return chooseProgram({ kind, description: '', files }, name).name;
}

describe('choosing a program', () => {
  it.each(['B.BAS', 'b.bas', 'D:B.BAS', 'd1:b.bas', 'b'])('finds %s', (name) => {
    expect(chosen({ 'A.BAS': END, 'B.BAS': END, 'B.DAT': 'data' }, name)).toBe('B.BAS');
  });

  it.each([
    [{ 'DOS.SYS': '\xaa\x01', B: END }, 'B'],
    [{ MENU: END, B: END, 'AUTORUN.SYS': '\xff\xffRUN "D:B"' }, 'B'],
    [{ MENU: END, 'B.BAS': END, 'AUTORUN.SYS': '\xff\xff"SAB.B:D" NUR' }, 'B.BAS'],
    [{ MAIN: END, B: '10 RUN "D:MAIN"\x9b20 SAVE "D:B"\x9b' }, 'B'],
    [{ A: END, 'MENU.BAS': END }, 'MENU.BAS'],
    [{ A: '10 RUN "D:MENU"\x9b', MENU: '10 INPUT A$:RUN A$\x9b' }, 'MENU'],
  ])('finds the start of %j', (files, name) => expect(chosen(files)).toBe(name));

  it('takes the first on a tape', () => expect(chosen({ TAPE1: END, TAPE2: END }, undefined, 'tape')).toBe('TAPE1'));

  it('lists the choices', () => {
    expect(() => chosen({ A: END, B: END, C: 'data' })).toThrow(/name one of A, B$/);
    expect(() => chosen({ A: END }, 'Z')).toThrow(/no file "Z".*name one of A$/);
    expect(() => chosen({ A: 'data', B: 'data' })).toThrow(/no Atari BASIC program.*A, B$/);
  });
});
