import { expect } from 'vitest';
import { verifyMatch } from '../../src/entries/engine.js';
import { splitMatch } from '../../src/engine/match/replay.js';
import { openReplay } from '../../src/engine/replay/open.js';
import { advanceTo, createPlayback } from '../../src/engine/replay/playback.js';
import { replayOf } from '../../src/engine/replay/recording.js';
import { botAt, createWorld, SMALL } from './helpers.js';
import { verifyAsStated } from '../engine/helpers.js';

const locksIn = (events) =>
  events.filter(([name]) => name === 'lock').map(([, lock]) => JSON.stringify(lock));

/** Every lock of a seat's replay. */
function locksOf(replay) {
  const playback = createPlayback(openReplay(replay));
  playback.game.events = [];
  advanceTo(playback, Infinity);
  return locksIn(playback.game.events);
}

/** Notes each lock that a client shows on either board, by the round's seed and the server's seat. */
function watch(player) {
  const shown = new Map();
  const look = () =>
    player.client.games()?.forEach((game, place) => {
      const key = `${game.setup.seed} ${(player.view().snapshot.seat + place) % 2}`;
      const locks = shown.get(key) ?? shown.set(key, []).get(key);
      // The server's boards have replaced the client's, and what it had not accepted is void.
      if (!game.events) locks.length = game.stats.pieces;
      else locks.push(...locksIn(game.events));
      game.events = [];
    });
  return { shown, look };
}

/** Stalls, cuts and reloads of up to 5 s, at least 4 s apart and within the allowance for lag. */
function faultsFor(world, player, counts) {
  let [dueAt, left] = [world.random() * 15_000, 3];
  return () => {
    if (world.time < dueAt || left-- <= 0) return;
    const time = world.random() < 0.2 ? 5000 : world.random() * 5000;
    const kind = ['stall', 'cut', 'unnoticed', 'reload'][Math.floor(world.random() * 4)];
    if (kind === 'reload') player.reload();
    else if (kind === 'stall') player.wire.stall(time);
    else player.wire.cut(time, kind === 'unnoticed');
    if (player.view().snapshot?.stage === 'round' || kind === 'reload') counts[kind]++;
    dueAt = world.time + time + 4000 + world.random() * 8000;
  };
}

const BATCH = 50;

/** Plays a batch of 50 seeded matches, in which both clients and the server must agree on every board and on the winner. */
export function playOverBadNetwork(batch) {
  const counts = { stall: 0, cut: 0, unnoticed: 0, reload: 0, packets: 0, locks: 0 };
  for (let seed = batch * BATCH; seed < (batch + 1) * BATCH; seed++) {
    const world = createWorld(seed, { rules: SMALL, wins: 1 + (seed % 2) });
    const players = [world.join('Ada', 'room'), world.join('Bo', 'room')];
    const watchers = players.map(watch);
    players.forEach((player, index) => {
      player.wire.delay = seed % 5 ? world.random() * 300 : (seed % 10) * 60;
      player.wire.jitter = world.random() * 100;
      const bot = botAt(() => player.client, {
        level: 'medium',
        piecesPerSecond: 1.5 + 3 * world.random(),
      });
      const injectFault = faultsFor(world, player, counts);
      const { look } = watchers[index];
      // New boards must be seen as they arrive, as the client's next step may already lock a piece on them.
      player.onChange = look;
      player.act = () => {
        look();
        bot();
        if (world.random() < 0.002) player.client.setHandling({ das: Math.floor(world.random() * 9) });
        if (player.view().snapshot?.stage !== 'waiting' && player.view().snapshot) injectFault();
      };
    });
    const isOver = ({ view }) => view().snapshot?.stage === 'over';
    world.run(900_000, () => players.every(isOver));

    const [{ winner, forfeited, replays }] = world.results;
    expect({ seed, forfeited }).toEqual({ seed, forfeited: null });
    expect(verifyMatch(replays.at(-1), { rules: SMALL, online: true })).toMatchObject({
      winner,
      online: true,
    });
    for (const { view, client } of players) {
      const { seat, result } = view().snapshot;
      const last = splitMatch(replays.at(-1)).seats;
      expect([result, client.games().map(replayOf)]).toEqual([
        world.results[0],
        [last[seat], last[1 - seat]],
      ]);
    }
    for (const replay of replays) {
      verifyAsStated(replay);
      const { seats, online } = splitMatch(replay);
      counts.packets += online.sentAt.flat().length;
      seats.forEach((seatReplay, seat) => {
        const locks = locksOf(seatReplay);
        for (const { shown } of watchers) {
          const seen = shown.get(`${openReplay(seatReplay).setup.seed} ${seat}`) ?? [];
          const wrong = seen.filter((lock, index) => index < locks.length && lock !== locks[index]);
          expect({ seed, wrong }).toEqual({ seed, wrong: [] });
          counts.locks += seen.filter(Boolean).length;
        }
      });
    }
  }
  expect(
    Object.entries(counts).filter(([, count]) => count < 20),
    JSON.stringify(counts),
  ).toEqual([]);
  expect(counts.locks).toBeGreaterThan(5000);
}
