import { describe, expect, it } from 'vitest';
import { openTapeMedium } from '../../../src/media/tape-medium.js';
import { cas, chunk, pattern, tapeFile, word } from '../../media/images.js';
import { BOTH_MODELS, BUFFER, bootFile, diskOf, RETURN_KEY, switchOn } from './rig.js';

const [OPEN, GET, PUT, CLOSE] = [3, 7, 11, 12];
const DSKINV = 0xe453;
const DATA = pattern(200);

function ask(rig, command, sector, unit = 1) {
  rig.memory.set([unit, command.charCodeAt(0), 0, ...word(BUFFER)], 0x301);
  rig.memory.set(word(sector), 0x30a);
  return rig.begin(DSKINV);
}

function openTape(rig, aux) {
  return rig.beginCio(OPEN, { data: 'C:', aux }).frames(40).press({ key: RETURN_KEY }).finish().y;
}

describe.each(BOTH_MODELS)('over the cable of the %s', (model) => {
  const withDisk = () => switchOn(model, { disk: diskOf(bootFile()) }).frames(120);

  it('writes a sector and reads it back', () => {
    const rig = withDisk();
    rig.memory.set(DATA, BUFFER);
    expect(ask(rig, 'W', 300).finish().y).toBe(1);
    expect(rig.serial.disks[0].sector(300)).toEqual(DATA.subarray(0, 128));
    rig.memory.fill(0, BUFFER, BUFFER + 200);
    expect(ask(rig, 'R', 300).finish()).toMatchObject({ y: 1, isNegative: false });
    expect(rig.bytes(BUFFER, 129)).toEqual([...DATA.subarray(0, 128), 0]);
    expect([rig.memory[66], rig.memory[16]]).toEqual([0, 192]);
  });

  it('reports a refusal, a missing drive and BREAK', () => {
    const rig = withDisk();
    expect([ask(rig, 'R', 0).finish().y, ask(rig, 'R', 1, 2).finish().y]).toEqual([139, 138]);
    expect(ask(rig, 'R', 1, 2).frames(3).hold({ break: true }).finish(2).y).toBe(128);
    expect(ask(rig.hold({}), 'R', 1).finish().y).toBe(1);
  });

  it('prints lines, and the rest on closing', () => {
    const rig = withDisk();
    const text = `${'0123456789'.repeat(5)}\x9bEND`;
    const statuses = [rig.cio(OPEN, { data: 'P:', aux: [8, 0] }), rig.cio(PUT, { data: text }), rig.cio(CLOSE)];
    expect(statuses.map(({ y }) => y)).toEqual([1, 1, 1]);
    expect(String.fromCharCode(...rig.serial.printed)).toBe(`${text}\x9b`);
  });

  it('writes a tape file', () => {
    const rig = withDisk();
    expect(openTape(rig, [8, 128])).toBe(1);
    expect([rig.cio(PUT, { data: String.fromCharCode(...DATA) }).y, rig.cio(CLOSE).y]).toEqual([1, 1]);
    const records = rig.serial.tape.recorded.map(({ bytes }) => bytes);
    expect(records.map((bytes) => [bytes.length, bytes[2]])).toEqual([0xfc, 0xfa, 0xfe].map((kind) => [132, kind]));
    expect([...records[0].subarray(3, 131), ...records[1].subarray(3, 3 + records[1][130])]).toEqual([...DATA]);
    expect(rig.serial.tape.isMotorOn).toBe(false);
  });
});

it.each([
  ['800', 600, 0, false],
  ['800', 450, 128, true],
  ['800xl', 900, 128, false],
])('the %s measures a tape of %i baud and reads it, with gaps %i and PAL %s', (model, baud, gaps, pal) => {
  const tape = openTapeMedium(cas(chunk('baud', baud), ...tapeFile(DATA, gaps ? 250 : 3000)));
  const rig = switchOn(model, { tape, pal }).frames(120);
  expect([openTape(rig, [4, gaps]), rig.cio(GET, { length: 999 }).y]).toEqual([1, 136]);
  expect(rig.bytes(BUFFER, rig.word(0x358))).toEqual([...DATA]);
});
