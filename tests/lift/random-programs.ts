/** Random 6502 subroutines that end, made of what people write: choices, counted loops, calls, sums and tables. */

import { OPCODES } from '../../src/cpu/opcodes.js';

export const ORIGIN = 0x3000;
const BYTES = [0x80, 0x81, 0x82, 0x83, 0x600, 0x601, 0x602, 0x603];
const WORDS = [0x80, 0x82, 0x600, 0x602];
export const POINTER = 0x90;
const ARRAYS = [0x4000, 0x4080, 0x4300];
const [COUNTERS, FUEL, RESULTS] = [0xa0, 0xbf, 0x680];
const BRANCHES = ['BCC', 'BCS', 'BEQ', 'BNE', 'BMI', 'BPL', 'BVC', 'BVS'];
const IMPLIED = 'TAX TAY TXA TYA INX INY DEX DEY CLC SEC CLC SEC CLV'.split(' ');
const USABLE = OPCODES.filter((opcode) => opcode && opcode.access !== 'none' && opcode.mode !== 'indirectX');

/** Each line is `[mnemonic, mode, operand]`, `['.byte', '', operand]` or a label. An operand may be a function of the labels. */
function assemble(lines) {
  const labels = {};
  const opcodeOf = ([mnemonic, mode]) => OPCODES.find((each) => each?.mnemonic === mnemonic && each.mode === mode);
  let address = ORIGIN;
  for (const line of lines) {
    if (typeof line === 'string') labels[line] = address;
    else address += line[0] === '.byte' ? 1 : opcodeOf(line).length;
  }
  const [bytes, listing] = [[], []];
  for (const line of lines.filter((each) => typeof each !== 'string')) {
    const [mnemonic, mode, given = 0] = line;
    const operand = typeof given === 'function' ? given(labels) : (labels[given] ?? given);
    const here = ORIGIN + bytes.length;
    const offset = operand - here - 2;
    if (mode === 'relative' && (offset > 127 || offset < -128)) return undefined;
    listing.push(`${here.toString(16)} ${mnemonic} ${mode} ${operand.toString(16)}`);
    if (mnemonic === '.byte') bytes.push(operand & 255);
    else
      bytes.push(
        ...[opcodeOf(line).code, (mode === 'relative' ? offset : operand) & 255, operand >> 8].slice(
          0,
          opcodeOf(line).length,
        ),
      );
  }
  return { bytes, source: listing.join('\n') };
}

class Writer {
  labels = 0;
  counters = 0;
  routines = [];

  constructor(below, isTangled) {
    this.below = below;
    this.isTangled = isTangled;
  }

  pick = (items) => items[this.below(items.length)];
  label = () => `label${this.labels++}`;
  number = () => this.pick([0, 1, 2, 7, 0x0f, 0x7f, 0x80, 0xff, this.below(256), this.below(256)]);
  at = (mnemonic, address) => [mnemonic, address < 256 ? 'zeroPage' : 'absolute', address];
  plain = (mnemonic) => [mnemonic, 'implied'];
  literal = (mnemonic, value = this.number()) => [mnemonic, 'immediate', value];

  instruction() {
    if (this.below(4) === 0) return this.plain(this.pick(IMPLIED));
    if (this.below(4) === 0) return this.at(this.pick(['LDA', 'STA']), this.pick(BYTES));
    if (this.below(4) === 0) return this.literal(this.pick(['LDA', 'LDX', 'LDY', 'CMP', 'AND', 'ADC', 'SBC', 'EOR']));
    for (;;) {
      const { mnemonic, mode, documented } = this.pick(USABLE);
      if ((!documented && this.below(6) > 0) || /zeroPage[XY]/.test(mode)) continue;
      const operands = {
        immediate: [this.number()],
        zeroPage: BYTES.slice(0, 4),
        absolute: BYTES.slice(4),
        indirectY: [POINTER],
      };
      return [mnemonic, mode, this.pick(operands[mode] ?? ARRAYS)];
    }
  }

  wordIdiom() {
    const [first, second, result] = [0, 1, 2].map(() => this.pick(WORDS));
    const { at, plain, literal } = this;
    const skip = this.label();
    const [clear, sum] = this.pick([
      ['CLC', 'ADC'],
      ['SEC', 'SBC'],
    ]);
    const half = (offset) => [
      at('LDA', first + offset),
      this.below(3) ? at(sum, second + offset) : literal(sum),
      at('STA', result + offset),
    ];
    return this.pick([
      () => [plain(clear), ...half(0), ...half(1)],
      () => [at('INC', first), ['BNE', 'relative', skip], at('INC', first + 1), skip],
      () => [at('LDA', first), ['BNE', 'relative', skip], at('DEC', first + 1), skip, at('DEC', first)],
      () => [
        plain('CLC'),
        at('LDA', first),
        literal('ADC'),
        at('STA', first),
        ['BCC', 'relative', skip],
        at('INC', first + 1),
        skip,
      ],
      () => [at(this.pick(['ASL', 'ROL']), first), at('ROL', first + 1)],
      () => [at(this.pick(['LSR', 'ROR']), first + 1), at('ROR', first)],
      () => [at('LDA', first), at('CMP', second), at('LDA', first + 1), at('SBC', second + 1)],
      () => [at('LDA', first), at('ORA', first + 1)],
      () => [at('LDA', first), at('STA', result), at('LDA', first + 1), at('STA', result + 1)],
      () => [plain('SEC'), at('SBC', first), ['BVC', 'relative', skip], literal('EOR', 0x80), skip],
      () => [literal('EOR', 0xff), plain('CLC'), literal('ADC', 1)],
      () => [plain('SED'), plain(clear), ...half(0), ...half(1), plain('CLD')],
    ])();
  }

  test(target) {
    const compare = this.pick([
      [],
      [this.literal(this.pick(['CMP', 'CPX', 'CPY']))],
      [this.at('CMP', this.pick(BYTES))],
      [this.instruction()],
    ]);
    return [...compare, [this.pick(BRANCHES), 'relative', target]];
  }

  choice(depth, exits) {
    const [other, end] = [this.label(), this.label()];
    const tests = [...this.test(other), ...(this.below(3) ? [] : this.test(other))];
    const second = this.below(2) ? [other] : [['JMP', 'absolute', end], other, ...this.block(depth, exits), end];
    return [...tests, ...this.block(depth, exits), ...second];
  }

  loop(depth, exits) {
    const [top, next, end] = [this.label(), this.label(), this.label()];
    const [counter, register] = [COUNTERS + this.counters++, this.pick(['X', 'Y'])];
    const { at, plain, literal } = this;
    const body = this.block(depth, [...exits, next, end]);
    const count = this.below(2) ? [literal('LDA', 1 + this.below(4))] : [literal('AND', 3), literal('ORA', 1)];
    const kept = [at(`ST${register}`, counter), ...body, next, at(`LD${register}`, counter)];
    const back = (branch) => [[branch, 'relative', top], end];
    return this.pick([
      [...count, at('STA', counter), top, ...body, next, at('DEC', counter), ...back('BNE')],
      [
        ...count,
        at('STA', counter),
        top,
        at('DEC', counter),
        ['BMI', 'relative', end],
        ...body,
        next,
        ['JMP', 'absolute', top],
        end,
      ],
      [...count, plain(`TA${register}`), top, ...kept, plain(`DE${register}`), ...back(this.pick(['BNE', 'BPL']))],
      [
        literal(`LD${register}`, 0),
        top,
        ...kept,
        plain(`IN${register}`),
        literal(`CP${register}`, 3),
        ...back(this.pick(['BNE', 'BCC'])),
      ],
      [
        literal('LDX', 1 + this.below(5)),
        top,
        [this.pick(['LDA', 'ADC', 'EOR', 'CMP']), 'absoluteX', this.pick(ARRAYS)],
        ...(this.below(2) ? this.test(end) : []),
        ['STA', 'absoluteX', this.pick(ARRAYS)],
        plain('DEX'),
        ...back(this.pick(['BNE', 'BPL'])),
      ],
    ]);
  }

  subroutine(depth) {
    if (this.routines.length === 0 || this.below(2)) {
      const [name, end] = [this.label(), this.label()];
      const lines = [name, ...this.block(depth, [end]), end, this.plain('RTS')];
      this.routines.push(lines);
    }
    return [['JSR', 'absolute', this.pick(this.routines)[0]]];
  }

  jumpTable(depth, exits) {
    const [table, end, ...cases] = [0, 1, 2, 3].map(() => this.label());
    const push = (offset) => [['LDA', 'absoluteX', (labels) => labels[table] + offset], this.plain('PHA')];
    const halves = [8, 0].flatMap((shift) =>
      cases.map((name) => ['.byte', '', (labels) => (labels[name] - 1) >> shift]),
    );
    const bodies = cases.flatMap((name) => [name, ...this.block(depth, exits), ['JMP', 'absolute', end]]);
    return [
      this.literal('AND', 1),
      this.plain('TAX'),
      ...push(0),
      ...push(2),
      this.plain('RTS'),
      table,
      ...halves,
      ...bodies,
      end,
    ];
  }

  /** Jumps in all directions, each backward one paid for. */
  tangle() {
    const names = [0, 1, 2, 3].map(() => this.label());
    const end = this.label();
    const parts = names.flatMap((name) => [
      name,
      this.instruction(),
      this.at('DEC', FUEL),
      ['BMI', 'relative', end],
      ...this.test(this.pick(names)),
    ]);
    return [this.literal('LDA', 9), this.at('STA', FUEL), ...this.test(this.pick(names)), ...parts, end];
  }

  statement(depth, exits) {
    const patched = this.label();
    const skip = this.label();
    const simple = [
      ...Array(6).fill(() => [this.instruction()]),
      () => this.wordIdiom(),
      () => this.wordIdiom(),
      () => [
        ['STA', 'absolute', (labels) => labels[patched] + 1],
        this.instruction(),
        patched,
        this.literal(this.pick(['ADC', 'LDX', 'CMP'])),
      ],
    ];
    const [push, pull] = this.pick([
      ['PHA', 'PLA'],
      ['PHP', 'PLP'],
    ]);
    const nested = [
      () => this.choice(depth - 1, exits),
      () => this.choice(depth - 1, exits),
      () => this.loop(depth - 1, exits),
      () => this.loop(depth - 1, exits),
      () => this.subroutine(depth - 1),
      () => [this.plain(push), ...this.block(depth - 1, []), this.plain(pull)],
      () => (this.below(3) ? this.wordIdiom() : this.jumpTable(depth - 1, exits)),
      ...(this.isTangled ? [() => this.tangle()] : []),
    ];
    const leave = exits.length > 0 ? [() => [...this.test(skip), ['JMP', 'absolute', this.pick(exits)], skip]] : [];
    return this.pick([...simple, ...leave, ...(depth > 0 ? nested : [])])();
  }

  block(depth, exits, length = 1 + this.below(4)) {
    return Array.from({ length }, () => this.statement(depth, exits)).flat();
  }

  program() {
    const end = this.label();
    const body = this.block(3, [end], 2 + this.below(6));
    const kept = [['STA'], ['STX'], ['STY'], ['STA', 'PHP', 'PLA']].flatMap(([store, ...before], index) =>
      this.below(2) ? [...before.map(this.plain), this.at(store, RESULTS + index)] : [],
    );
    // What the caller would find in the registers is wiped at times, so that dead values are tried as well as live ones.
    const wiped = this.below(2)
      ? ['LDA', 'LDX', 'LDY'].map((each) => this.literal(each, 0)).concat(['CLC', 'CLV'].map(this.plain))
      : [];
    return [...body, end, ...kept, ...wiped, this.plain('RTS'), ...this.routines.flat()];
  }
}

/** `below(n)` gives a random whole number under n. Gives `{ bytes, source }`. */
export function randomProgram(below, isTangled = false) {
  for (;;) {
    const writer = new Writer(below, isTangled);
    const program = assemble(writer.program());
    if (program && writer.counters <= FUEL - COUNTERS) return program;
  }
}

export function randomCall(below) {
  const registers = { a: below(256), x: below(256), y: below(256), p: (below(256) & 0xc3) | 0x20 };
  const memory = Object.fromEntries(BYTES.map((address) => [address, below(256)]));
  const data = Array.from({ length: 1024 }, () => below(256));
  return { registers, memory: { ...memory, [ARRAYS[0]]: data, [POINTER]: [below(256), 0x40] } };
}
