import { testBalance } from '../../support/balance.js';

// tests/conformance/balance.test.ts has the other scenarios.
testBalance([3]);
