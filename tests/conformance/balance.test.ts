import { testBalance } from '../support/balance.js';

testBalance([1, 2, 4, 5]);
