/** Atari BASIC programs as text and as files: the tokeniser, the lister, SAVE files and listings. */

export { type ListedLine, listedLines, listLine, listProgram, syntaxErrors } from './list.js';
export { listingLines } from './listing-lines.js';
export { variableNames } from './names.js';
export { listingWarnings, programKind, readProgram } from './read-program.js';
export { isSaveFile, parseSaveFile, saveFileOf } from './save-file.js';
export { tokeniseLine, type VariableTable } from './tokenise.js';
