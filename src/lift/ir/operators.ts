/** The operators of expressions. */

export const COMPARISONS = ['===', '!==', '<', '<=', '>', '>='] as const;
export type Comparator = (typeof COMPARISONS)[number];
export type Arithmetic = '+' | '-' | '&' | '|' | '^' | '<<' | '>>';
/** These are printed as calls of helpers of the same names. */
export type HelperOperator =
  'signed' | 'overflows' | 'status' | 'addDecimal' | 'subtractDecimal' | 'halfAdjusted' | 'rotateDecimal';
/** `word` joins a low byte and a high one. */
export type Operator = Arithmetic | Comparator | HelperOperator | '&&' | '||' | '!' | '?:' | 'word';
