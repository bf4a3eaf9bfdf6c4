import { createStore } from 'zustand/vanilla';
import { createBot, type Bot } from '../../bot/index.js';
import type { QueuedEvent } from '../../engine/core/play.js';
import { createEmitter } from '../../engine/emitter.js';
import { reuse } from '../../engine/equal.js';
import { replayOfRound } from '../../engine/match/replay.js';
import {
  createRound,
  MAX_PLAYERS,
  pauseRound,
  resolveMatchOptions,
  resumeRound,
  startRound,
  strideRound,
  type Round,
} from '../../engine/match/round.js';
import { BLANK_TALLY, withAttack, withRound } from '../../engine/match/tally.js';
import { RULE_SETS } from '../../engine/rules/index.js';
import type { Status } from '../../engine/types.js';
import { createGameStore } from '../create.js';
import { storeLinkOf } from '../link.js';
import { createTimekeeper } from '../timekeeper.js';
import type { MatchConfig, MatchListener, MatchResult, MatchStore, MatchView } from './types.js';

/** How long a finished round stays on the boards. */
const INTERLUDE_SECONDS = 2;

/** The store of a match that is ready. It draws no seed until it is configured, so a server renders the same each time. */
export function createMatchStore(first: MatchConfig): MatchStore {
  const { rules, seed, startLevel } = first;
  const seats = Array.from({ length: MAX_PLAYERS }, () =>
    createGameStore({ mode: 'versus', rules, seed, startLevel }),
  );
  const emitter = createEmitter();
  let config = first;
  let nextConfig = first;
  let round: Round | undefined;
  let bots: Bot[] = [];
  let tallies = first.players.map(() => BLANK_TALLY);
  let replays: string[] = [];
  let result: MatchResult | null = null;

  const timekeeper = createTimekeeper({
    progress: () => ({
      status: round?.status ?? 'ready',
      ticks: round?.ticks ?? 0,
      tickRate: RULE_SETS.guideline.tickRate,
    }),
    // A bot may act on any tick, and a press on a seat's own store must count with the next.
    wait: () => 1,
    tick(count) {
      for (let left = count; left > 0 && round?.status === 'playing'; left--) passTick(round);
    },
    pause() {
      if (round) pauseRound(round);
      // A countdown to the start has been called off, and a change has been waiting for it.
      if (statusNow() === 'ready' && config !== nextConfig) reset();
    },
    publish() {
      publishSeats();
      view.setState((before) => reuse(before, viewNow()), true);
      emitter.deliver();
      emitter.rethrow();
    },
  });
  const { act } = timekeeper;
  const view = createStore(viewNow);
  // A seat's actions reach the children of `Versus`, and no seat may start, stop or tick without the others.
  const forAll = {
    pause: timekeeper.pause,
    play,
    start: play,
    resume: play,
    tick: () => act(),
    reset: () => act(reset),
    restart() {
      act(reset);
      play();
    },
  };
  for (const seat of seats) Object.assign(seat.getInitialState().actions, forAll);

  function statusNow(): Status {
    if (result) return 'over';
    if (round?.status === 'playing') return 'playing';
    return replays.length > 0 || round?.status === 'paused' ? 'paused' : 'ready';
  }

  function viewNow(): MatchView {
    const roundWinner = round?.status === 'over' ? round.winner : undefined;
    return { status: statusNow(), countdown: timekeeper.secondsLeft(), config, tallies, roundWinner, result };
  }

  function publishSeats(): void {
    config.players.forEach((_, index) => storeLinkOf(seats[index]).timekeeper.act());
  }

  function prepareRound(): Round {
    const { players, rules, startLevel, seed = Math.floor(Math.random() * 2 ** 32) } = config;
    const ownSeed = replays.length > 0 ? `${seed} round ${replays.length + 1}` : seed;
    round = createRound(resolveMatchOptions({ players: players.length, rules, startLevel, seed: ownSeed }));
    round.seats.forEach(({ play }, index) => {
      // A store that has never been read would take a game that is ready for its own stand-in.
      seats[index].getState();
      storeLinkOf(seats[index]).load(play);
    });
    bots = players.flatMap(({ level }, index) => (level ? createBot(seats[index], { level }) : []));
    return round;
  }

  function reset(): void {
    config = nextConfig;
    tallies = config.players.map(() => BLANK_TALLY);
    replays = [];
    result = null;
    timekeeper.reset();
    prepareRound();
  }

  function countIn(): void {
    const current = !round || round.status === 'over' ? prepareRound() : round;
    timekeeper.countDown(config.countdown, () =>
      (current.status === 'ready' ? startRound : resumeRound)(current),
    );
  }

  function play(): void {
    act(() => {
      if (statusNow() === 'playing' || timekeeper.secondsLeft()) return;
      if (result || (statusNow() === 'ready' && config !== nextConfig)) reset();
      countIn();
    });
  }

  function endRound(ended: Round): void {
    const { winner } = ended;
    const replay = replayOfRound(ended);
    replays = [...replays, replay];
    tallies = withRound(tallies, ended.seats, winner);
    emitter.queue.push(['gameOver', { winner, replay }] as unknown as QueuedEvent);
    if (winner !== null && tallies[winner].wins >= config.wins) result = { winner, replays };
    else timekeeper.countDown(INTERLUDE_SECONDS, countIn);
  }

  function passTick(current: Round): void {
    for (const bot of bots) bot.act();
    // A listener of a bot's move may have paused the match.
    if (current.status !== 'playing') return;
    for (const delivery of strideRound(current, 1)) {
      tallies = withAttack(tallies, delivery.from, delivery.rows);
      emitter.queue.push(['attack', delivery]);
    }
    if (current.status !== 'playing') endRound(current);
    publishSeats();
  }

  return {
    getState: view.getState,
    getInitialState: view.getInitialState,
    subscribe: view.subscribe,
    seats,
    timekeeper,
    on: emitter.on as MatchListener,
    configure(next) {
      nextConfig = next;
      if (statusNow() === 'ready' && !timekeeper.secondsLeft()) act(reset);
    },
    play,
    reset: forAll.reset,
  };
}
