// Many matches in one server process on loopback, for a minute.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { rolldown } from 'rolldown';
import { report } from './report.js';

const MATCHES = 600;
const TIMED_MATCHES = 100;
const SECONDS = 60;
const PLAYERS_FILE = 'node_modules/.cache/bench/players.mjs';

// The client is private, so it comes from the source.
const bundle = await rolldown({ input: 'bench/online/players.js', platform: 'node', external: /^@colyseus/ });
await bundle.write({ file: PLAYERS_FILE });

const server = fork('bench/online/server.js');
const answerOf = async (source) => (await once(source, 'message'))[0];
const usage = () => (server.send('usage'), answerOf(server));
const url = `ws://127.0.0.1:${await answerOf(server)}`;
// The players need more CPU than the server. So that their own delay is not taken for the server's, only the first
// worker's attacks are timed, and the others run at a low priority.
const workers = [TIMED_MATCHES, (MATCHES - TIMED_MATCHES) / 2, (MATCHES - TIMED_MATCHES) / 2].map(
  (length, worker) => {
    const codes = Array.from({ length }, (_, index) => `${worker} ${index}`);
    const workerData = { url, codes, seconds: SECONDS, isTimed: worker === 0 };
    return new Worker(`./${PLAYERS_FILE}`, { workerData });
  },
);

try {
  await Promise.all(workers.map(answerOf));
  const before = await usage();
  for (const worker of workers) worker.postMessage('measure');
  const results = await Promise.all(workers.map(answerOf));
  const after = await usage();
  const [{ delays }] = results;
  const [pieces, forfeits, seated] = ['pieces', 'forfeits', 'seated'].map((name) =>
    results.reduce((sum, result) => sum + result[name], 0),
  );

  const sorted = delays.toSorted((a, b) => a - b);
  const perPlayer = (count) => count / SECONDS / (2 * MATCHES);
  report('players in a match at the end', [seated], `${2 * MATCHES}`);
  report('forfeits', [forfeits], '0');
  report('pieces a second for each player', [perPlayer(pieces)]);
  report('attacks timed', [delays.length]);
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
  await Promise.all(workers.map((worker) => worker.terminate()));
  server.kill('SIGKILL');
}
