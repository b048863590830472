import { expect, it } from 'vitest';
import { lastScreen, printed } from './last-screen.js';

const RESULTS = {
  powers: { 'INT(9^0.5)': '2', '2^10': '1024', '(-3)^3': '-27', '9^9': '387420268', '1^99': '2', '0^0': '1' },
  'roots and logarithms': { 'SQR(9)': '3', 'SQR(12)': '3.46410161', 'LOG(1)': '0', 'LOG(120)': '4.78749172' },
  exponentials: { 'EXP(0)': '0.999999999', 'EXP(18)': '65659968.4', 'EXP(-250)': '0' },
  angles: { 'SIN(6)': '-0.279416454', 'DEG :COS(135)': '-0.70710678', 'DEG :SIN(90)': '1', 'ATN(18)': '1.51529782' },
  'nine digits in PRINT, and ten in STR$': {
    '1/3': '0.333333333',
    '1/30': '0.0333333333',
    'STR$(1/3)': '0.3333333333',
  },
  logic: { 'NOT 2=1': '0', 'NOT 0+1': '2', 'NOT "A"="B"': '1', '1 AND 0.01': '0', '-1 AND -0.01': '1' },
  'comparison by subtraction': { '1.1E-98=1E-98': '1', '9E+97>-9E+97': 'error 11' },
  'bad values': { '0^-1': 'error 3', 'EXP(300)': 'error 3', 'EXP(-300)': 'error 3', 'SIN(1E+20)': 'error 3' },
  underflow: { '1E-60*1E-60': '0', '1E-90*1E-90': 'error 11', '1E-90/1E+90': 'error 11' },
  'strings without a DIM': { 'A$(1,1)': 'error 5', A$: 'error 9' },
};

it.each(Object.entries(RESULTS))('gives the results of revision C: %s', (_, results) => {
  expect(printed(Object.keys(results))).toEqual(Object.values(results));
});

it('keeps the item of a READ that failed', () => {
  expect(lastScreen('10 DIM A$(9):TRAP 20:READ A\n20 READ A$:? A$\n30 DATA FIRST,SECOND\n')).toEqual(['  FIRST']);
});
