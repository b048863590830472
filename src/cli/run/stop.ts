/** Why a run stopped. 'waiting' is for a key that will never come, and 'left' is Ctrl-C, a signal or a closed terminal. */
export type RunStop = 'ended' | 'failed' | 'waiting' | 'limit' | 'left';
