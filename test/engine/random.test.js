import { createGame } from 'tetromino-kit/engine';
import { expect, test } from 'vitest';
import { createRandomizer, draw } from '../../src/engine/core/randomizer.js';
import { createRandom, hash, roll } from '../../src/engine/random.js';

const deal = (name, count) =>
  Array.from({ length: count }, draw.bind(null, createRandomizer(1, '', name, [0, 1, 2, 3, 4, 5, 6])));

test('hash gives the published FNV-1a values', () => {
  expect(['', 'a', 'foobar'].map((text) => hash(text) >>> 0)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

// Stored replays depend on these values: never update them.
test('the outputs are pinned', () => {
  const outputs = (seed) => Array.from({ length: 3 }, roll.bind(null, createRandom(seed), 2 ** 32)).join();
  const next = (randomizer) =>
    createGame({ seed: 7, rules: { extends: 'guideline', previews: 7, randomizer } })
      .getState()
      .next.join('');
  expect([...[0, 7, 'день'].map(outputs), ...['bag', 'uniform', 'nes'].map(next)]).toMatchInlineSnapshot(`
    [
      "173537503,2872149826,1348761304",
      "1946670229,3018165528,1816333673",
      "4152802545,2558717769,987620302",
      "OSLIZJT",
      "OSLJISO",
      "OTOJISJ",
    ]
  `);
});

test('each bag holds all seven pieces', () => {
  const kinds = deal('bag', 700);
  for (let start = 0; start < 700; start += 7) expect(new Set(kinds.slice(start, start + 7)).size).toBe(7);
});

test.each([
  ['uniform', 1 / 7],
  ['nes', 1 / 28],
])('%s is even, and repeats with chance %f', (name, chance) => {
  const kinds = deal(name, 70_000);
  for (let kind = 0; kind < 7; kind++)
    expect(kinds.filter((each) => each === kind).length / 70_000).toBeCloseTo(1 / 7, 2);
  expect(kinds.filter((kind, index) => kind === kinds[index - 1]).length / 70_000).toBeCloseTo(chance, 2);
});
