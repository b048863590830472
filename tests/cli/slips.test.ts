import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { verify } from '../../src/tanktics/parity/verify/verify.js';
import { RECONSTRUCTION } from '../../src/tanktics/routines/reconstruction.generated.js';
import { ROOT, refusal, scratchFolder, tanktics } from '../support/cli.js';
import { romFolder } from '../support/rom-sets.js';

it.each([
  ['verify --calls fixtures/formats/v1.trace.jsonl', 'a trace: open it with tanktics trace-show'],
  ['run fixtures/formats/v1.run.json', 'a suspended run: open it with tanktics run --resume'],
  ['verify examples/port.ts', 'an option such as --port'],
])('answers `%s` with the right way', (words, remedy) => {
  expect(refusal(words, { cwd: ROOT })).toContain(remedy);
});

it("calls a routine against a port, and takes the port's spelling of a name", () => {
  expect(tanktics('call reverse direction=2 --port examples/port.ts', { cwd: ROOT }).stdout).toContain(
    'the port agrees',
  );
  expect(refusal('call findPlayer at=A1 --port examples/port.ts', { cwd: ROOT })).toContain('not export find-player');
});

it.each([
  [(memory) => memory.getHex('computers'), 'there is no hex "computers": use one of from'],
  [(memory) => memory.set('slant', 0), 'there is no variable "slant"'],
])('tells a port which name it got wrong', (stagger, fault) => {
  expect(verify({ routines: ['stagger'], port: { stagger }, cases: 1 })[0].mismatch.fault).toContain(fault);
});

it('keeps long lists of unnamed variables for a routine that is verified alone', () => {
  const { mapPointer, screenPointer } = RECONSTRUCTION.layout.variables;
  const layout = { ...RECONSTRUCTION.layout, variables: { mapPointer, screenPointer } };
  const rom = romFolder({ ...RECONSTRUCTION, layout });
  expect(tanktics(`verify path sight --rom ${rom}`).stdout).toMatch(/lacks many of their variables.*: path, sight\n/);
  expect(tanktics(`verify path --rom ${rom}`).stdout).toContain('does not name fromColumn');
});

it('warns that an XEX is not raw code', () => {
  const path = join(scratchFolder(), 'game.xex');
  writeFileSync(path, Uint8Array.of(0xff, 0xff, 0, 6, 1, 6, 0xea, 0x60));
  expect(tanktics(`disasm --file ${path} --load 1536`).stderr).toContain('looks like an XEX');
});

it.each(['run', 'list'])('%s warns that a wrapped number deletes its line', (command) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'wrapped.lst'), '10 ? "A"\n20 END\n10\n');
  expect(tanktics(`${command} wrapped.lst`, { cwd }).stderr).toMatch(/warning: .*bare number, which deletes line 10/);
});
