/** The library. What is exported here keeps working in every later release; the rest of `src` may change. */

export { type Bus, Cpu, type Observer } from './cpu/cpu.js';
export { Atari } from './firmware/atari.js';
export { screenRows } from './firmware/screen.js';
export type { Hex } from './hex/geometry.js';
export { InputError, ProgramError } from './input/errors.js';
export { readCalls } from './parity/recording/reader.js';
export type { UsrCall, UsrFunction } from './parity/recording/usr-port.js';
export { autoplay } from './tanktics/game/auto/autoplay.js';
export type { GameEvent } from './tanktics/game/events.js';
export type { Forces } from './tanktics/game/forces.js';
export { Game, type GameOptions } from './tanktics/game/game.js';
export { formatSave, parseSave, type Save, saveOf } from './tanktics/game/save.js';
export type { PlayerView } from './tanktics/game/view.js';
export { ENGINES } from './tanktics/parity/lockstep.js';
export { formatMismatch, type MismatchReport } from './tanktics/parity/mismatch-report.js';
export { type Port, portOf } from './tanktics/parity/port.js';
export { type AddressVerdict, verifyCalls } from './tanktics/parity/recording/verify-calls.js';
export { assertParity, type RoutineVerdict, type VerifyOptions, verify } from './tanktics/parity/verify/verify.js';
export { ROUTINE_NAMES, type RoutineName } from './tanktics/routines/contracts/contract.js';
export { NATIVE_ROUTINES } from './tanktics/routines/native/index.js';
export { RECONSTRUCTION } from './tanktics/routines/reconstruction.generated.js';
export { readRomSet } from './tanktics/routines/rom-files.js';
export type { RomSet } from './tanktics/routines/rom-set.js';
export type { Routine, RoutineMemory } from './tanktics/routines/routine-memory.js';
