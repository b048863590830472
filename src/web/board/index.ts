/** The hex board and its counters, as the views use them. */

export { Board } from './board.js';
export { CounterIcon } from './counter.js';
