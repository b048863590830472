/** A property test that is slow has a few cases in `npm test`, and many when the conformance tests run the same file. */
export const casesOf = (few, many) => (process.env.LONG_SWEEPS ? many : few);
