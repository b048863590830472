/** `tanktics/run`: run an Atari program, type at it, and read its screen. */

export type { Control } from '../machine/controls.js';
export { FRAME_HEIGHT, FRAME_WIDTH } from '../machine/gtia/picture.js';
export type { ModelName } from '../machine/models.js';
export { type InputScript, parseInputScript } from '../run/input-script.js';
export type { ControlPanel, RunFailure, Runner, RunObserver, RunStatus } from '../run/runner.js';
export { type BootOptions, bootRun, type RunOptions, resumeRun, startRun } from '../run/start-run.js';
