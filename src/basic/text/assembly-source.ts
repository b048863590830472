/** Recognises assembly source. The Assembler Editor and MAC/65 number its lines as BASIC does. */

/** AND and BIT are left out, as they are English words too. */
const MNEMONICS =
  'ADC|ASL|BC[CS]|BEQ|BMI|BNE|BPL|BRK|BV[CS]|CL[CDIV]|CMP|CP[XY]|DE[CXY]|EOR|IN[CXY]|JMP|JSR|LD[AXY]|LSR|NOP|ORA|' +
  'P[HL][AP]|RO[LR]|RT[IS]|SBC|SE[CDI]|ST[AXY]|TA[XY]|TSX|TX[AS]|TYA';
const INSTRUCTION = new RegExp(`^[\\s\\d]*(?:;|\\*\\s*=|(?:[A-Z?@][\\w.?@]*:?\\s+)?(?:${MNEMONICS})(?:\\s|$))`, 'i');
/** BASIC would take these for remarks, since a full stop is short for REM. */
const DIRECTIVE = /^\s*(?:\d+\s+)?\.(?:[SCD]?BYTE|WORD|OPT|INCLUDE|MACRO|ENDM|END|DS)\b/i;
const LEAST_LINES = 2;
const LINES_PER_ASSEMBLY_LINE = 3;

/** `parses` says whether a line is sound BASIC, as `10 REM LDA #0` is. */
export function isAssemblySource(sources: readonly string[], parses: (source: string) => boolean): boolean {
  const found = sources.filter((source) => DIRECTIVE.test(source) || (INSTRUCTION.test(source) && !parses(source)));
  return found.length >= Math.max(LEAST_LINES, sources.length / LINES_PER_ASSEMBLY_LINE);
}
