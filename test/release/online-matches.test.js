import { test } from 'vitest';
import { playOverBadNetwork } from '../online/bad-network.js';

test.each([0, 1, 2, 3, 4, 5])(
  'over a bad network, both pages and the server agree in 50 matches: batch %i',
  playOverBadNetwork,
);
