import { expect, test, vi } from 'vitest';
import {
  enter,
  enterPair,
  isPlaying,
  snapshotOf,
  startProcess,
  startRelay,
  statusOf,
  topOut,
  until,
} from './helpers.js';

// The SDK warns of each refusal.
vi.spyOn(console, 'warn').mockImplementation(() => {});

test.concurrent(
  'the process outlives an onMatchOver that is under way',
  async ({ onTestFinished: onFinished }) => {
    const { child, url, reports, exited } = await startProcess({ wins: 1 }, onFinished);
    const pair = await enterPair(url, { onFinished });
    await topOut(pair[0]);
    await until(() => snapshotOf(pair[1]).result);
    for (const client of pair) client.leave();
    child.kill('SIGTERM');
    await exited;
    expect(reports).toEqual([{ rounds: 1, winner: 1, forfeited: null }]);
  },
);

test.concurrent(
  'a running match may end, no other starts, and its players are told why',
  async ({ onTestFinished: onFinished }) => {
    const { child, url, reports, exited } = await startProcess({ wins: 1 }, onFinished);
    const pair = await enterPair(url, { onFinished });
    const waiting = enter(url, { onFinished });
    await until(() => snapshotOf(waiting));
    child.kill('SIGTERM');
    await until(() => statusOf(waiting) === 'down');
    await topOut(pair[0]);
    await until(() => snapshotOf(pair[1]).result);
    for (const client of pair) client.askForRematch();
    await exited;
    await until(() => pair.every((client) => statusOf(client) === 'stopped'));
    expect(pair.map(snapshotOf)).toMatchObject(Array(2).fill({ stage: 'over', opponent: 'here' }));
    expect(reports).toEqual([{ rounds: 1, winner: 1, forfeited: null }]);
  },
);

test.concurrent.for([
  { drainSeconds: 1 },
  { devMode: true },
  { devMode: true, isCut: true },
  { drainSeconds: 600, isCut: true },
])(
  'a match at 1–0 is abandoned with its round, under %o',
  async ({ isCut, ...settings }, { onTestFinished: onFinished }) => {
    const { child, port, url, reports, exited } = await startProcess(settings, onFinished);
    const relay = await startRelay(port, onFinished);
    const [ada, bo] = await enterPair(relay.url, { onFinished }, undefined, url);
    await topOut(ada);
    await until(() => snapshotOf(bo).tallies[1].wins === 1 && isPlaying(bo));
    if (isCut) relay.cut();
    await until(() => snapshotOf(bo).opponent === (isCut ? 'silent' : 'here'));
    child.kill('SIGTERM');
    await exited;
    expect(reports).toEqual([{ rounds: 1, reason: 'shutdown' }]);
    await until(() => snapshotOf(bo).abandonReason === 'shutdown');
  },
);
