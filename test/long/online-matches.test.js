import { test } from 'vitest';
import { playOverBadNetwork } from '../online/bad-network.js';

// test/release plays all 300.
test('over a bad network, both pages and the server agree in 50 matches', () => playOverBadNetwork(0));
