// Whether it pays to hold one's messages back. Two equal bots play on a simulated network, and one of them stalls.
import { rolldown } from 'rolldown';
import { report } from './report.js';

const ROUNDS = 200;
const STALL_SECONDS = [0.5, 1, 1.9, 2.5, 5, 10, 25];
const WORLD_FILE = 'node_modules/.cache/bench/world.mjs';

// The client and the referee are private, so they come from the source.
const bundle = await rolldown({ input: 'test/online/helpers.js', platform: 'node' });
await bundle.write({ file: WORLD_FILE, codeSplitting: false });
const { botAt, createWorld } = await import(`../${WORLD_FILE}`);

/** Whether the player who stalls wins this round. `times` is the most stalls, and the first comes after 10 seconds. */
function stallerWins(seed, seconds, times) {
  const world = createWorld(seed);
  const players = world.begin();
  const seat = seed % 2;
  for (const player of players) {
    player.wire.delay = 30;
    // Both get the same pieces, so at the very same pace they would mirror each other.
    player.act = botAt(() => player.client, { level: 'medium', piecesPerSecond: 1.9 + world.random() / 5 });
  }
  const isOver = () => world.results.length > 0;
  world.run(10_000, isOver);
  for (let stalls = 0; !isOver(); stalls++) {
    if (stalls < times) players[seat].wire.holdOutgoing(seconds * 1000);
    world.run(seconds * 1000 + 2000, isOver);
  }
  return world.results[0].winner === seat;
}

function measure(name, seconds, times) {
  const wins = Array.from({ length: ROUNDS }, (_, seed) => stallerWins(seed, seconds, times)).filter(Boolean);
  report(`rounds won with ${name}, %`, [(100 * wins.length) / ROUNDS], seconds > 2 ? 'no gain' : '');
}

console.log(
  `  ${ROUNDS} rounds each, so a share is good to ${Math.round(98 / Math.sqrt(ROUNDS))} points either way`,
);
measure('no stall', 0, 0);
for (const seconds of STALL_SECONDS) measure(`stalls of ${seconds} s, 2 s apart`, seconds, Infinity);
for (const seconds of [2.5, 10, 20]) measure(`one stall of ${seconds} s`, seconds, 1);
