/**
 * A user's program, written against the root entry of version 0.1.0. It uses every export, and every public member of
 * the classes. It must go on compiling and passing as it stands, so never edit it to suit a change.
 */

import { deepStrictEqual as same, throws } from 'node:assert';
import { readFileSync } from 'node:fs';
import {
  type AddressVerdict,
  Atari,
  assertParity,
  autoplay,
  type Bus,
  Cpu,
  ENGINES,
  type Forces,
  formatMismatch,
  formatSave,
  Game,
  type GameEvent,
  type GameOptions,
  type Hex,
  InputError,
  type MismatchReport,
  NATIVE_ROUTINES,
  type Observer,
  type PlayerView,
  type Port,
  ProgramError,
  parseSave,
  portOf,
  RECONSTRUCTION,
  ROUTINE_NAMES,
  type RomSet,
  type Routine,
  type RoutineMemory,
  type RoutineName,
  type RoutineVerdict,
  readCalls,
  readRomSet,
  type Save,
  saveOf,
  screenRows,
  type UsrCall,
  type UsrFunction,
  type VerifyOptions,
  verify,
  verifyCalls,
} from 'tanktics';

const [romFolder, recording] = process.argv.slice(2);
const FRAME = 29868;
/** PLA, PLA, STA $D5, PLA, STA $D4, INC $D4, RTS */
const ADD_ONE = [0x68, 0x68, 0x85, 0xd5, 0x68, 0x85, 0xd4, 0xe6, 0xd4, 0x60];

function watch(log: string[]): Observer {
  return {
    instruction(seen) {
      const cpu: Cpu = seen;
      log.push(`at ${cpu.pc} a=${cpu.a} after ${cpu.cycles}`);
    },
    read: (address: number, value: number) => log.push(`read ${address} ${value}`),
    write: (address: number, value: number, previous: number) => log.push(`write ${address} ${value} ${previous}`),
  };
}

function useCpu(): void {
  const written: number[][] = [];
  const bus: Bus = {
    ramEnd: 0xc000,
    ioStart: 0xd000,
    ioEnd: 0xd800,
    read: (address: number) => address & 0xff,
    write: (address: number, value: number) => written.push([address, value]),
  };
  const memory = new Uint8Array(0x10000);
  // LDA $D02A, STA $C000, TAX, INY, and an opcode that jams
  memory.set([0xad, 0x2a, 0xd0, 0x8d, 0x00, 0xc0, 0xaa, 0xc8, 0x02], 0x600);
  memory.set([0x00, 0x06], 0xfffc);
  const cpu = new Cpu(memory, bus);
  cpu.reset();
  const log: string[] = [];
  same([cpu.step(watch(log)), cpu.run(100, 0x606, watch(log)), cpu.run(100)], ['budget', 'until', 'unknown-opcode']);
  same(log, ['at 1536 a=0 after 0', 'read 53290 42', 'at 1539 a=42 after 4', 'write 49152 42 0']);
  same(written, [[0xc000, 42]]);
  same([cpu.a, cpu.x, cpu.y, cpu.s, cpu.p, cpu.pc, cpu.cycles, cpu.instructions], [42, 42, 1, 255, 0x20, 0x608, 12, 4]);
  cpu.push(7);
  same([cpu.memory[0x1ff], cpu.pull()], [7, 7]);
  cpu.a = cpu.x = cpu.y = cpu.s = cpu.p = cpu.pc = cpu.cycles = cpu.instructions = 0;
  same(new Cpu().memory.length, 0x10000);
  throws(() => new Cpu(new Uint8Array(1)), RangeError);
}

function useAtari(): void {
  const atari = new Atari();
  atari.memory.set(ADD_ONE, 0x600);
  const log: string[] = [];
  same(atari.usr(0x600, [1980], 100, watch(log)), 1981);
  same([log[0], atari.cpu.cycles], ['at 1536 a=0 after 0', 29]);
  atari.beginUsr(0x600, [41]);
  same([atari.runSlice(1), atari.runSlice(100, watch(log)), atari.usrResult], [false, true, 42]);
  atari.call(0x607, 100, watch(log));
  same(atari.peek(0xd4), 43);
  throws(() => atari.usr(0x600, [0], 1), ProgramError);
  atari.poke(0x700, 0x02);
  throws(() => atari.call(0x700, 100), ProgramError);
  same(atari.whyStopped(), 'met the unknown opcode $02 at $0700');
  const inRom = atari.peek(0xa000);
  atari.poke(0xa000, inRom ^ 0xff);
  same([atari.peek(0xa000), atari.allowsVerticalBlank], [inRom, true]);
  atari.poke(0xd40e, 0);
  same(atari.allowsVerticalBlank, false);
  atari.allowsVerticalBlank = true;
  same(atari.allowsVerticalBlank, true);
}

function useEditor(): void {
  const { editor, memory } = new Atari();
  const heard: unknown[] = [];
  editor.listen((byte: number, isShown: boolean, row: number, column: number) =>
    heard.push([byte, isShown, row, column]),
  );
  editor.print('NAME?');
  editor.beginInput();
  editor.put(65);
  same([...editor.readLine()], [65]);
  editor.position(5, 3);
  editor.print('X');
  same(screenRows(memory).slice(0, 4), ['  NAME?A', '', '', '     X']);
  editor.open();
  same(screenRows(memory).join(''), '');
  same(heard[0], [78, true, 0, 2]);

  const pane = editor.wholeScreen;
  pane.listener = editor.textWindow.listener = undefined;
  pane.reset();
  pane.clear();
  pane.showCursor();
  pane.plot(65);
  pane.beginInput();
  pane.put(66);
  pane.print('C');
  same([[...pane.readLine()], screenRows(memory)[0]], [[66, 67], '  ABC']);
}

function useKeyboard(): void {
  const atari = new Atari();
  const { keyboard } = atari;
  same([keyboard.hasKey(), keyboard.read(), keyboard.takeControl(['start'])], [false, undefined, undefined]);
  keyboard.type(65);
  const before = keyboard.snapshot();
  same(
    [before.queue, before.pressed, typeof before.lastCode, typeof before.releasedAt],
    [[65], undefined, 'number', 'number'],
  );
  same([keyboard.pending, keyboard.press(), keyboard.isHeld, keyboard.lastCode], [1, true, true, 63]);
  same([atari.peek(764), atari.peek(0xd209), keyboard.read(), keyboard.keysTaken], [63, 63, 65, 1]);
  keyboard.restore(before);
  keyboard.supply = () => keyboard.type(66);
  same([keyboard.read(), keyboard.read()], [65, 66]);
}

function useControls(): void {
  const atari = new Atari();
  const { controls, clock } = atari;
  const switches = (): number[] => [controls.consoleKeys, controls.stick, controls.trigger];
  same([switches(), controls.isTouched, controls.isAtRest], [[7, 15, 1], false, true]);
  controls.tap('start');
  controls.hold('up');
  controls.hold('trigger');
  same([switches(), atari.peek(0xd01f), controls.isTouched, controls.isAtRest], [[6, 14, 0], 6, true, false]);
  controls.release('up');
  clock.advance(60 * FRAME);
  same(switches(), [7, 15, 0]);
  controls.releaseAll();
  clock.advance(60 * FRAME);
  same(switches(), [7, 15, 1]);
}

function useClock(): void {
  const atari = new Atari();
  const { clock } = atari;
  clock.advance(2 * FRAME);
  const before = clock.snapshot();
  same([before.otherCycles, before.framesCounted], [2 * FRAME, 2]);
  clock.spend(FRAME);
  same([clock.cycles, clock.seconds.toFixed(3), atari.peek(20), atari.cpu.cycles], [3 * FRAME, '0.050', 2, 0]);
  clock.update();
  same(atari.peek(20), 3);
  clock.restore({ otherCycles: 2 * FRAME, framesCounted: 2 });
  atari.memory.set(ADD_ONE, 0x600);
  atari.usr(0x600, [0], 100);
  same(clock.cycles, 2 * FRAME + 29);
}

function useGame(): void {
  const rom: RomSet = readRomSet((name: string) => readFileSync(`${romFolder}/${name}`));
  same(
    [rom.hash, rom.layout, rom.block.length],
    [RECONSTRUCTION.hash, RECONSTRUCTION.layout, RECONSTRUCTION.block.length],
  );
  const options: GameOptions = { seed: 1, engine: ENGINES.lockstep, rom };
  const game = new Game(options);
  const events: GameEvent[] = game.type('1131');
  const view: PlayerView = game.view;
  same([game.seed, game.keys, view.turn, view.map, view.rules], [1, '1131', 1, game.map, game.rules]);
  same([game.opening.length > 0, events.length > 0, game.screen], [true, true, screenRows(game.rig.atari.memory)]);
  same([game.rig.rom, game.rig.atari instanceof Atari], [rom, true]);
  const [{ column, row }]: readonly Hex[] = game.snapshot().goals;
  same([typeof column, typeof row], ['number', 'number']);
  game.rig.workspace.set('A', -1);
  same(game.rig.atari.cpu.a, 255);

  const save: Save = parseSave(formatSave(saveOf(game)));
  same([save.seed, save.romHash, save.snapshot.keys], [1, rom.hash, '1131']);
  const forces: Forces = { scenario: 1, tanks: [1, 3], enemy: 1 };
  const [native, emulated] = [ENGINES.native, ENGINES.emulated].map((engine) => {
    const resumed = new Game({ seed: save.seed, engine, map: save.map, rules: save.rules }, save.snapshot);
    return [...autoplay(resumed, forces, 'rush')].map(({ keys, events }) => [keys, events]);
  });
  same([native.length > 0, native], [true, emulated]);
  throws(() => parseSave('{}'), InputError);
}

function useVerify(): void {
  const name: RoutineName = 'reverse';
  same([ROUTINE_NAMES.length, ROUTINE_NAMES.includes(name)], [16, true]);
  const reverse: Routine = (memory: RoutineMemory) => memory.set('A', ((memory.get('A') + 2) % 6) + 1);
  const port: Port = portOf({ reverse });
  const options: VerifyOptions = { port, routines: [name], rom: RECONSTRUCTION, cases: 10, seed: 1, exhaustive: true };
  assertParity(options);
  const [right]: RoutineVerdict[] = verify({ ...options, port: NATIVE_ROUTINES });
  same([right.name, right.address, right.status, right.mismatches], ['reverse', 1079, 'proved', 0]);

  const broken: VerifyOptions = { ...options, port: { reverse: () => {} } };
  throws(() => assertParity(broken), ProgramError);
  const report: MismatchReport | undefined = verify(broken)[0].mismatch;
  same(
    [report?.routine, report?.differences],
    ['reverse', [{ address: undefined, name: 'A', before: 1, emulated: 4, native: 1, writtenAt: undefined }]],
  );
  same(
    report && formatMismatch(report, ['--rom', 'mine']).split('\n').at(-1),
    '  again: tanktics trace reverse direction=1 --rom mine',
  );
}

function useRecording(): void {
  const calls = [...readCalls([readFileSync(recording)])];
  same(
    calls.map(({ result }) => result),
    [187, 464, 641],
  );
  const usr: UsrFunction = ({ args: [text, length], peek, poke, scratch }: UsrCall) => {
    scratch(0xcb, 2);
    let sum = 0;
    for (let index = 0; index < length; index++) sum += peek(text + index);
    poke(0x600, 255 - sum);
    return sum;
  };
  const [right]: AddressVerdict[] = verifyCalls(calls, { port: { usr } });
  same([right.address, right.status, right.agreed, right.scratch], [8068, 'agreed', 3, ['$00CB-$00CC']]);
  const [wrong] = verifyCalls(calls, { port: { usr: () => 0 }, rom: RECONSTRUCTION });
  same([wrong.status, wrong.mismatch?.call, wrong.mismatch?.line], ['failed', 1, 50]);
}

for (const use of [useCpu, useAtari, useEditor, useKeyboard, useControls, useClock, useGame, useVerify, useRecording])
  use();
console.log('all as released');
