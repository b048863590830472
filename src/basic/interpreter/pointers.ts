/** Where Atari BASIC keeps its own state. Programs PEEK and POKE these, so the interpreter keeps no copy. */

/** The tables, in the order that they lie in memory: each pointer is the start of one and the end of the last. */
export const LOMEM = 128;
export const VNTP = 130;
/** The 0 that closes the name table. */
export const VNTD = 132;
export const VVTP = 134;
export const STMTAB = 136;
/** The line being run. */
export const STMCUR = 138;
/** Strings and arrays. */
export const STARP = 140;
/** FOR and GOSUB frames. */
export const RUNSTK = 142;
export const TOPSTK = 144;

/** READ's place: how many items it has taken from the line, and the line. */
export const DATAD = 182;
export const DATALN = 183;
export const STOPLN = 186;
export const TRAPLN = 188;
export const ERRSAV = 195;
export const COLOR = 200;
/** Columns between PRINT's commas. */
export const PTABW = 201;
/** 0 for radians, 6 for degrees. */
export const RADFLG = 251;

/** Lines of input and the text of STR$ go here, and that of CHR$ a little further on. */
export { LBUFF } from '../../firmware/float/host.js';
export const CHARACTER_BUFFER = 0x5c0;
