import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RAM_END } from '../../../src/firmware/locations.js';
import { registerLocation } from '../../../src/parity/machine-state.js';
import { addressesIn } from '../../../src/parity/spans.js';
import { RoutineComparison, RoutineSetup } from '../../../src/tanktics/parity/routine-checks.js';
import { clobbersOf } from '../../../src/tanktics/routines/clobbers.js';
import { linkAddress, ROUTINE_NAMES } from '../../../src/tanktics/routines/contracts/contract.js';
import { FIELDS } from '../../../src/tanktics/routines/contracts/fields.js';
import { CONTRACTS } from '../../../src/tanktics/routines/contracts/index.js';
import { runEmulated } from '../../../src/tanktics/routines/engines.js';
import { NATIVE_ROUTINES } from '../../../src/tanktics/routines/native/index.js';
import { RECONSTRUCTION } from '../../../src/tanktics/routines/reconstruction.generated.js';
import { createRig } from '../../../src/tanktics/routines/rom-set.js';
import { caseArbitrary } from '../../support/case-arbitrary.js';

const [INC, JMP, RTS, PLA, PHA, LDX] = [0xee, 0x4c, 0x60, 0x68, 0x48, 0xa2];
const PATCH = 0x3000;
const STACK_POINTER = 0xf0;
const word = (address) => [address & 0xff, address >> 8];
const nothing = () => {};
const locationsOf = (mismatch) => mismatch?.differences.map(({ location }) => location) ?? [];
const isFreeStack = (address, s) => address >= 0x100 && address <= 0x100 + s;

/** `reverse`, which has no clobbers and gives A, with other code behind its link entry. */
function patched() {
  const rig = createRig(RECONSTRUCTION);
  const comparison = new RoutineComparison(rig);
  rig.atari.memory.set(word(PATCH), linkAddress('reverse') + 2);
  return (code, twin) => {
    rig.atari.memory.set(code, PATCH);
    rig.atari.cpu.s = STACK_POINTER;
    const mismatch = comparison.compare('reverse', twin, 'code');
    comparison.undo();
    return mismatch;
  };
}

describe('a comparison', () => {
  it.each([
    ['native', 0x10000, (address) => [[RTS], (memory) => memory.poke(address, memory.peek(address) + 1)]],
    ['emulated', RAM_END, (address) => [[INC, ...word(address), RTS], nothing]],
  ])('notices a stray %s write at every address but the free stack', (_, end, stray) => {
    const compare = patched();
    const addresses = addressesIn({ address: 0, bytes: end }).filter((address) => !isFreeStack(address, STACK_POINTER));
    // The patch would change its own RTS.
    const missed = addresses.filter(
      (address) => address !== PATCH + 3 && locationsOf(compare(...stray(address)))[0] !== address,
    );
    expect(missed).toEqual([]);
  });

  it('minds a named register and no other', () => {
    const compare = patched();
    expect(locationsOf(compare([RTS], (memory) => memory.set('A', 9)))).toEqual([registerLocation('A')]);
    expect(locationsOf(compare([0xa9, 9, RTS], nothing))).toEqual([registerLocation('A')]);
    expect(compare([LDX, 7, RTS], (memory) => memory.set('Y', 9))).toBeUndefined();
  });

  it('reports an unbalanced stack', () => {
    const [TAX, TXA, TAY, TYA] = [0xaa, 0x8a, 0xa8, 0x98];
    const code = [PLA, TAX, PLA, TAY, PHA, TYA, PHA, TXA, PHA, RTS];
    expect(patched()(code, nothing)?.fault).toMatch(/stack pointer at \$EF, not \$F0/);
  });

  it('reports a throw', () => {
    expect(patched()([RTS], (memory) => memory.get('costs', 6))?.fault).toMatch(
      /native side failed: costs has no byte 6/,
    );
  });

  it('reports an endless loop', () => {
    expect(patched()([JMP, ...word(PATCH)], nothing)?.fault).toMatch(/did not return within 200 cycles/);
  });
});

describe.each(ROUTINE_NAMES)('%s', (routine) => {
  const clobbers = clobbersOf(routine, RECONSTRUCTION.layout);

  it('differs from a faulty twin just where a plain copy of 64 KiB does', () => {
    const setup = new RoutineSetup(RECONSTRUCTION);
    const { rig } = setup;
    const { memory, cpu } = rig.atari;
    const comparison = new RoutineComparison(rig);
    const strays = fc.array(fc.oneof(fc.nat(0xffff), fc.integer({ min: 0x600, max: 0x6ff })), { maxLength: 8 });
    const property = fc.property(
      caseArbitrary(routine, RECONSTRUCTION),
      strays,
      fc.boolean(),
      (testCase, addresses, works) => {
        fc.pre(setup.set(testCase) === undefined);
        const twin = (workspace) => {
          if (works) NATIVE_ROUTINES[routine](workspace);
          for (const address of addresses) workspace.poke(address, 0x55);
        };
        const [before, { a, x, y, s }] = [memory.slice(), cpu];
        const memoryAfter = (run) => {
          run();
          const copy = memory.slice();
          memory.set(before);
          Object.assign(cpu, { a, x, y });
          return copy;
        };
        const [native, emulated] = [
          memoryAfter(() => twin(rig.workspace)),
          memoryAfter(() => runEmulated(rig, routine, 'code')),
        ];
        const differing = [];
        for (let address = 0; address < native.length; address++)
          if (native[address] !== emulated[address]) differing.push(address);
        const found = locationsOf(comparison.compare(routine, twin, 'code')).filter(
          (location) => location < memory.length,
        );
        expect(found).toEqual(differing.filter((address) => !clobbers.includes(address) && !isFreeStack(address, s)));
      },
    );
    fc.assert(property, { seed: 1981, numRuns: 12 });
  });

  it('has no clobber that is an input, an output or a lasting field', () => {
    const { workspace } = createRig(RECONSTRUCTION);
    const { inputs, outputs } = CONTRACTS[routine];
    const fields = [...inputs, ...outputs, ...Object.values(FIELDS).filter((field) => field.lasting)];
    const kept = fields.flatMap(({ storage }) => storage.flatMap((part) => addressesIn(workspace.spanOf(part))));
    expect(clobbers.filter((address) => kept.includes(address))).toEqual([]);
  });
});
