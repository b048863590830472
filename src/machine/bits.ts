/** The number of the lowest bit that is set. There must be one. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & ((0 - bits) | 0));
}
