import { describe, expect, it } from 'vitest';
import { Cpu } from '../../../src/cpu/cpu.js';
import { CARRY, DECIMAL, NEGATIVE, OVERFLOW, ZERO } from '../../../src/cpu/flags.js';
import { OPCODES } from '../../../src/cpu/opcodes.js';
import { NATIVE_ROUTINES, RECONSTRUCTION, verify } from '../../../src/index.js';
import { STATE_READ } from '../../../src/parity/audit/register-use.js';
import { CaseDice } from '../../../src/parity/cases/case-dice.js';
import { parseCase } from '../../../src/tanktics/parity/case.js';
import { RoutineSetup } from '../../../src/tanktics/parity/routine-checks.js';
import { runRoutineBatch } from '../../../src/tanktics/parity/verify/verify.js';
import { builtWith } from '../../support/rom-sets.js';

const { variables, tables } = RECONSTRUCTION.layout;

/** Our own routine, and then something more. */
const twinWith = (routine, extra) => (memory) => {
  NATIVE_ROUTINES[routine](memory);
  return extra(memory);
};

const check = (routine, extra, options = {}) =>
  verify({ routines: [routine], cases: 20, port: { [routine]: twinWith(routine, extra) }, ...options })[0];

/** The first two rows of the walk of `terrain`. */
const walkTerrain = (extra) =>
  runRoutineBatch(
    { routine: 'terrain', seed: 1, exhaustive: true, start: 0, count: 64 },
    RECONSTRUCTION,
    twinWith('terrain', extra),
  );

describe('a port', () => {
  it.each([
    ['sets another variable', (m) => m.set('computerCount', 0), /wrote outside its contract.*\(computerCount\)/],
    ['gets another hex', (m) => m.getHex('objective'), /read outside its contract.*\(objectiveColumn\)/],
    ['rewrites an input unchanged', (m) => m.set('direction', m.get('direction')), /wrote outside.*\(direction\)/],
    ['sets another hex', (m) => m.setHex('to', { column: 0, row: 0 }), /wrote outside.*\(toColumn\)/],
    ['follows a pointer that is no input', (m) => m.pointer('mapPointer'), /read outside.*\(mapPointer\)/],
    ['peeks', (m) => m.peek(0xd20a), /read outside its contract, from \$D20A/],
    ['pokes a table', (m) => m.poke(tables.rowStep.address, m.peek(tables.rowStep.address)), /wrote.*\(rowStep\)/],
    ['uses the stack', (m) => m.poke(0x100, 0), /wrote outside its contract, to \$0100/],
    ['peeks past the end of memory', (m) => m.peek(0x10000), /65536.* is not an address/],
    ['peeks at nothing', (m) => m.peek(undefined), /undefined.* is not an address/],
    ['takes half a byte', (m) => m.get('offMap', 0.5), /offMap has no byte 0.5/],
    ['looks for another way in', (m) => m.locate('spent'), /locate is not a function/],
    // biome-ignore lint/suspicious/noThenProperty: a promise of another library or realm
    ['returns a thenable', () => ({ then() {} }), /returned a promise/],
  ])('fails if it %s', (_, extra, fault) => {
    expect(check('step', extra, { exhaustive: true })).toMatchObject({
      status: 'failed',
      mismatch: { fault: expect.stringMatching(fault) },
    });
  });

  it('may not read the byte after the map', () => {
    const readsCode = (memory) => memory.peek(memory.pointer('mapPointer') + 384);
    expect(check('terrain', readsCode).mismatch.fault).toMatch(/read outside its contract.*\(stagger\)/);
  });

  it('is tried where the game loads the block, even in one case, and elsewhere', () => {
    const wrongIf = (isWrong) => (m) => isWrong(m.pointer('mapPointer'), m.getHex('at')) && m.set('ground', 15);
    const atGamePlace = wrongIf((address) => address === 0x9900);
    const atOneHex = (isPlace) => wrongIf((address, { column, row }) => isPlace(address) && column * row === 31);
    expect(check('terrain', atGamePlace, { cases: 1 }).status).toBe('failed');
    for (const isPlace of [(address) => address === 0x9900, (address) => address !== 0x9900]) {
      expect(walkTerrain(atOneHex(isPlace))).toMatchObject({ cases: 64, mismatches: 1 });
    }
  });

  it('is told when its failure cannot be repeated', () => {
    let calls = 0;
    const { mismatch } = check('reverse', (memory) => ++calls === 8 && memory.set('A', 0), { exhaustive: true });
    expect(mismatch.origin).toMatch(/keeps state between calls/);
  });

  it('is told of a fault sooner than of a wrong byte before it', () => {
    const extra = (memory) => (memory.get('A') === 3 ? memory.peek(0) : memory.set('A', 99));
    expect(check('reverse', extra, { exhaustive: true }).mismatch.fault).toMatch(/read outside its contract/);
  });

  it('cannot keep the memory for later', () => {
    const kept = [];
    check('reverse', (memory) => kept.push(memory));
    expect(() => kept[0].set('A', 1)).toThrow(/call that was over/);
  });

  it('finds noise in every byte outside its inputs', () => {
    const memories = [1, 2, 3, 4].map((noise) => {
      const setup = new RoutineSetup(RECONSTRUCTION);
      setup.set(parseCase('reverse', ['direction=1', `noise=${noise}`], RECONSTRUCTION));
      return setup.rig.atari.memory;
    });
    for (const address of [0x80, 0x180, variables.computerCount, variables.objectiveColumn, 0x5000]) {
      expect(new Set(memories.map((memory) => memory[address])).size).toBeGreaterThan(1);
    }
  });
});

describe('a proof', () => {
  const walked = (routine, extra, options = {}) => check(routine, extra, { exhaustive: true, ...options });

  it('names what was sampled or fixed', () => {
    expect(walked('step', () => {})).toMatchObject({
      status: 'proved',
      sampled: ['load address', 'stack pointer'],
      fixed: ['columnStep', 'rowStep', 'decimal mode off'],
    });
  });

  it.each([
    ['reverse', (m) => m.get('X'), 'register X'],
    ['stagger', (m) => m.peek(0xd1), 'pairs'],
  ])('of %s is withheld from a port that reads what was not walked', (routine, extra, name) => {
    expect(walked(routine, extra)).toMatchObject({ status: 'sampled', sampled: expect.arrayContaining([name]) });
  });

  it('of terrain covers one byte of the map', () => {
    expect(walkTerrain(() => {}).provisos.noise).toEqual([]);
    expect(walkTerrain((m) => m.peek(m.pointer('mapPointer'))).provisos.noise).toEqual(['the rest of the map']);
  });

  it('stands if the port reads back what it wrote', () => {
    expect(walked('step', (memory) => memory.get('offMap')).status).toBe('proved');
  });

  it('is withheld from 6502 code that reads a flag before setting it', () => {
    const rom = builtWith({ 'routines/reverse.asm': (text) => text.replace('clc', 'bvc .on\n.on clc') });
    expect(walked('reverse', () => {}, { rom })).toMatchObject({
      status: 'sampled',
      sampled: expect.arrayContaining(['flag V']),
    });
  });

  it('knows every register and flag on which an instruction depends', () => {
    const dice = new CaseDice(6502);
    const cpu = new Cpu();
    cpu.memory.set(cpu.memory.map(() => dice.roll(128)));
    const flips = [
      { a: 0xff },
      { x: 0xff },
      { y: 0xff },
      ...[CARRY, ZERO, NEGATIVE, OVERFLOW, DECIMAL].map((p) => ({ p })),
    ];
    const effects = (start, flip, ignored) => {
      const log = [];
      const undo = [];
      const state = Object.fromEntries(Object.entries(start).map(([name, value]) => [name, value ^ (flip[name] ?? 0)]));
      Object.assign(cpu, state, { pc: 0x9000, s: 0x80 });
      const write = (address, value, previous) => log.push(address, value) && undo.unshift([address, previous]);
      cpu.step({ instruction() {}, read: (address) => log.push(address), write });
      for (const [address, previous] of undo) cpu.memory[address] = previous;
      return [log, cpu.pc, cpu.s, Object.keys(start).map((name) => cpu[name] & ~(ignored[name] ?? 0))];
    };
    for (const { code, mnemonic, mode } of OPCODES.filter((opcode) => opcode?.documented)) {
      cpu.memory.set([code, 0x20, 0x30], 0x9000);
      for (const flip of flips.filter((_, bit) => !(STATE_READ[code] & (1 << bit)))) {
        const start = { a: dice.roll(256), x: dice.roll(256), y: dice.roll(256), p: dice.roll(256) };
        expect(effects(start, flip, flip), `${mnemonic} ${mode}`).toEqual(effects(start, {}, flip));
      }
    }
  });
});
