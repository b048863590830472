/**
 * Why a run stopped. 'waiting' is for a key that will never come, 'frames' is a program still at work when `--frames`
 * are up, and 'left' is Ctrl-C, a signal or a closed terminal.
 */
export type RunStop = 'ended' | 'failed' | 'waiting' | 'limit' | 'frames' | 'left';
