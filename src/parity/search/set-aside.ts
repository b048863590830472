/** Why a generated case may be left unjudged. Each reason finishes the words "in so many cases". */

export const SET_ASIDE = {
  noReturn: 'the 6502 did not return',
  overflow: 'the stack overflowed',
  leftCode: 'the 6502 left the code',
  code: 'a pointer or index reached the code',
  stack: 'a pointer or index reached the stack',
  scratch: "a pointer or index reached the routine's own variables",
  hardware: 'the 6502 touched hardware that no recorded call did',
  service: 'the 6502 asked the system for something that no recorded call did',
  skipped: 'the port skipped the case',
} as const;

export type SetAsideReason = (typeof SET_ASIDE)[keyof typeof SET_ASIDE];
