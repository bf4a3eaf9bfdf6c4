// 200 matches in one server process on loopback, for a minute. The players are the real client with a bot at its keys.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rolldown } from 'rolldown';
import { report } from './report.js';

const MATCHES = 200;
const SECONDS = 60;
const PLAYERS_FILE = 'node_modules/.cache/bench/players.mjs';

// The client is private, so it comes from the source.
const bundle = await rolldown({ input: 'bench/online/players.js', platform: 'node', external: /^@colyseus/ });
await bundle.write({ file: PLAYERS_FILE });
const { startPlayers } = await import(`../${PLAYERS_FILE}`);

const server = fork('bench/online/server.js');
const answer = async () => (await once(server, 'message'))[0];
const usage = () => (server.send('usage'), answer());
const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

try {
  const players = await startPlayers(`ws://127.0.0.1:${await answer()}`, MATCHES);
  await wait(10);
  const before = await usage();
  players.forget();
  await wait(SECONDS);
  const after = await usage();
  const { delays, pieces, forfeits, seated } = players.stop();

  const sorted = delays.toSorted((a, b) => a - b);
  const perPlayer = (count) => count / SECONDS / (2 * MATCHES);
  report('players in a match at the end', [seated], `${2 * MATCHES}`);
  report('forfeits', [forfeits], '0');
  report('pieces a second for each player', [perPlayer(pieces)]);
  report('attacks', [delays.length]);
  report('from an attack to its arrival, median ms', [sorted[sorted.length >> 1]]);
  report(
    'from an attack to its arrival, 99th percentile ms',
    [sorted[Math.floor(sorted.length * 0.99)]],
    'under 250',
  );
  report('kB a second for each player, both ways', [perPlayer(after.bytes - before.bytes) / 1000], 'under 5');
  report("the server's share of one core, %", [(after.cpu - before.cpu) / SECONDS / 10_000]);
  report("the server's memory, MB", [after.memory / 1e6]);
} finally {
  server.kill('SIGKILL');
}
