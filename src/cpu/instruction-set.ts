/** The NMOS 6502's instructions: the byte that encodes each in each addressing mode, and how it uses its operand. */

export type Mode =
  | 'implied'
  | 'accumulator'
  | 'immediate'
  | 'zeroPage'
  | 'zeroPageX'
  | 'zeroPageY'
  | 'absolute'
  | 'absoluteX'
  | 'absoluteY'
  | 'indirect'
  | 'indirectX'
  | 'indirectY'
  | 'relative';

/** What an instruction does with the byte that its operand addresses. */
export type Access = 'none' | 'read' | 'write' | 'modify';

type Codes = Partial<Record<Mode, number | readonly number[]>>;

export interface InstructionSpec {
  readonly access: Access;
  readonly codes: Codes;
  /** Cycles beyond those of the addressing mode. */
  readonly extraCycles: number;
}

function define(access: Access, codes: Codes, extraCycles = 0): InstructionSpec {
  return { access, codes, extraCycles };
}

function implied(code: number, extraCycles = 0): InstructionSpec {
  return define('none', { implied: code }, extraCycles);
}

function branch(code: number): InstructionSpec {
  return define('none', { relative: code });
}

// Within a family of opcodes, bits 2 to 4 choose the mode; `base` is the opcode with those bits clear.
function directModes(base: number): Codes {
  return { zeroPage: base + 0x04, absolute: base + 0x0c, zeroPageX: base + 0x14, absoluteX: base + 0x1c };
}

function memoryModes(base: number): Codes {
  return { ...directModes(base), indirectX: base, indirectY: base + 0x10, absoluteY: base + 0x18 };
}

function arithmetic(base: number): InstructionSpec {
  return define('read', { ...memoryModes(base), immediate: base + 0x08 });
}

function shift(base: number): InstructionSpec {
  return define('modify', { ...directModes(base), accumulator: base + 0x08 });
}

export const DOCUMENTED = {
  ORA: arithmetic(0x01),
  AND: arithmetic(0x21),
  EOR: arithmetic(0x41),
  ADC: arithmetic(0x61),
  LDA: arithmetic(0xa1),
  CMP: arithmetic(0xc1),
  SBC: arithmetic(0xe1),
  ASL: shift(0x02),
  ROL: shift(0x22),
  LSR: shift(0x42),
  ROR: shift(0x62),
  DEC: define('modify', directModes(0xc2)),
  INC: define('modify', directModes(0xe2)),
  BIT: define('read', { zeroPage: 0x24, absolute: 0x2c }),
  CPX: define('read', { immediate: 0xe0, zeroPage: 0xe4, absolute: 0xec }),
  CPY: define('read', { immediate: 0xc0, zeroPage: 0xc4, absolute: 0xcc }),
  LDX: define('read', { immediate: 0xa2, zeroPage: 0xa6, zeroPageY: 0xb6, absolute: 0xae, absoluteY: 0xbe }),
  LDY: define('read', { immediate: 0xa0, ...directModes(0xa0) }),
  STA: define('write', memoryModes(0x81)),
  STX: define('write', { zeroPage: 0x86, zeroPageY: 0x96, absolute: 0x8e }),
  STY: define('write', { zeroPage: 0x84, zeroPageX: 0x94, absolute: 0x8c }),
  BPL: branch(0x10),
  BMI: branch(0x30),
  BVC: branch(0x50),
  BVS: branch(0x70),
  BCC: branch(0x90),
  BCS: branch(0xb0),
  BNE: branch(0xd0),
  BEQ: branch(0xf0),
  JMP: define('none', { absolute: 0x4c, indirect: 0x6c }),
  JSR: define('none', { absolute: 0x20 }, 3),
  BRK: implied(0x00, 5),
  RTI: implied(0x40, 4),
  RTS: implied(0x60, 4),
  PHP: implied(0x08, 1),
  PLP: implied(0x28, 2),
  PHA: implied(0x48, 1),
  PLA: implied(0x68, 2),
  CLC: implied(0x18),
  SEC: implied(0x38),
  CLI: implied(0x58),
  SEI: implied(0x78),
  CLV: implied(0xb8),
  CLD: implied(0xd8),
  SED: implied(0xf8),
  DEX: implied(0xca),
  DEY: implied(0x88),
  INX: implied(0xe8),
  INY: implied(0xc8),
  TAX: implied(0xaa),
  TAY: implied(0xa8),
  TSX: implied(0xba),
  TXA: implied(0x8a),
  TXS: implied(0x9a),
  TYA: implied(0x98),
  NOP: implied(0xea),
} satisfies Record<string, InstructionSpec>;

/** Only those that behave alike on every chip. */
export const UNDOCUMENTED = {
  SLO: define('modify', memoryModes(0x03)),
  RLA: define('modify', memoryModes(0x23)),
  SRE: define('modify', memoryModes(0x43)),
  RRA: define('modify', memoryModes(0x63)),
  DCP: define('modify', memoryModes(0xc3)),
  ISC: define('modify', memoryModes(0xe3)),
  SAX: define('write', { zeroPage: 0x87, zeroPageY: 0x97, absolute: 0x8f, indirectX: 0x83 }),
  LAX: define('read', {
    zeroPage: 0xa7,
    zeroPageY: 0xb7,
    absolute: 0xaf,
    absoluteY: 0xbf,
    indirectX: 0xa3,
    indirectY: 0xb3,
  }),
  ANC: define('read', { immediate: [0x0b, 0x2b] }),
  ALR: define('read', { immediate: 0x4b }),
  ARR: define('read', { immediate: 0x6b }),
  SBX: define('read', { immediate: 0xcb }),
  SBC: define('read', { immediate: 0xeb }),
  NOP: define('read', {
    implied: [0x1a, 0x3a, 0x5a, 0x7a, 0xda, 0xfa],
    immediate: [0x80, 0x82, 0x89, 0xc2, 0xe2],
    zeroPage: [0x04, 0x44, 0x64],
    zeroPageX: [0x14, 0x34, 0x54, 0x74, 0xd4, 0xf4],
    absolute: 0x0c,
    absoluteX: [0x1c, 0x3c, 0x5c, 0x7c, 0xdc, 0xfc],
  }),
} satisfies Record<string, InstructionSpec>;

/** These differ between chips, so only the cycle loop runs them. */
export const UNSTABLE = {
  ANE: define('read', { immediate: 0x8b }),
  LXA: define('read', { immediate: 0xab }),
  LAS: define('read', { absoluteY: 0xbb }),
  SHA: define('write', { indirectY: 0x93, absoluteY: 0x9f }),
  SHX: define('write', { absoluteY: 0x9e }),
  SHY: define('write', { absoluteX: 0x9c }),
  SHS: define('write', { absoluteY: 0x9b }),
} satisfies Record<string, InstructionSpec>;

export type Mnemonic = keyof typeof DOCUMENTED | keyof typeof UNDOCUMENTED;
