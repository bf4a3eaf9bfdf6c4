import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import {
  enterPair,
  isPlaying,
  startProcess,
  startRelay,
  statusOf,
  topOut,
  until,
} from '../server/helpers.js';
import { freePort, startRedis } from './redis.js';

vi.spyOn(console, 'warn').mockImplementation(() => {});

/** A match in one process, whose players ask another for their room. Their sockets pass a relay. */
async function beginMatch() {
  const redis = await startRedis();
  const port = Number(await freePort());
  const relay = await startRelay(port);
  const shared = { redis: redis.url, wins: 1, rules: { extends: 'guideline', gravity: [1e6] } };
  const host = await startProcess({ ...shared, port, publicAddress: new URL(relay.url).host });
  const otherPort = Number(await freePort());
  const other = await startProcess({ ...shared, port: otherPort, publicAddress: `127.0.0.1:${otherPort}` });
  // A new room goes to the process that has the fewest.
  await enterPair(other.url, { code: 'first' });
  const pair = await enterPair(other.url, { code: 'second' });
  expect(relay.requestLines).toHaveLength(2);
  return { redis, relay, host, pair };
}

async function expectPlayedOut({ host, pair }) {
  await until(() => pair.every((client) => statusOf(client) === 'open' && isPlaying(client)));
  await topOut(pair[0]);
  await until(() => host.reports.length > 0);
  expect(host.reports).toEqual([{ rounds: 1, winner: 1, forfeited: null }]);
}

test('a match outlasts its process stalling for 6 seconds', async () => {
  const match = await beginMatch();
  match.host.child.kill('SIGSTOP');
  await setTimeout(6000);
  expect(match.pair.map(statusOf)).toEqual(['reconnecting', 'reconnecting']);
  match.host.child.kill('SIGCONT');
  await expectPlayedOut(match);
});

test('a match outlasts a cut after Redis has restarted', async () => {
  const match = await beginMatch();
  await match.redis.restart();
  match.relay.cut();
  await until(() => match.pair.every((client) => statusOf(client) === 'reconnecting'));
  match.relay.mend();
  await expectPlayedOut(match);
});
