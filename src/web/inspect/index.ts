/** The inspector: every USR call of a game, a trace or a program, stepped through beside the board. */

export type { ProgramCalls } from './logs/program-calls.js';
export { checkTrace } from './logs/trace-files.js';
export { Inspector } from './view/inspector.js';
export type { InspectSource } from './view/use-log.js';
