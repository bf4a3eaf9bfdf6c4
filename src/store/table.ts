import { createStore, type StoreApi } from 'zustand/vanilla';
import { resultOf, type Play } from '../engine/core/play.js';
import { createEmitter, type Emitter } from '../engine/emitter.js';
import { reuse } from '../engine/equal.js';
import { pause, tick, ticksToWait } from '../engine/inputs.js';
import { createSnapshots } from '../engine/snapshot.js';
import { summarize, withoutChance, type GameSummary, type Overview } from './overview.js';
import { rankScores, scoreOf } from './scores.js';
import type { Timed } from './timekeeper.js';
import type { GameActions, GameStoreState } from './types.js';

/** Where a store's games are played one after another, for the same subscribers and listeners. */
export interface Table extends Timed {
  readonly play: Play;
  readonly state: StoreApi<GameStoreState>;
  readonly overview: StoreApi<Overview>;
  readonly emitter: Emitter;
  /** Puts another game in place. Its events queue up behind those of the old one. */
  replace: (play: Play) => void;
  /** Publishes at once if an event waits, so that its listeners see the state that it left. */
  announce: () => void;
}

const endingOf = (play: Play): Overview['ending'] => play.outcome && { result: resultOf(play, play.outcome) };

/** A table with `first` on it. With `standsIn`, the initial overview leaves out what its seed decided. */
export function createTable(
  first: Play,
  standsIn: boolean,
  actions: GameActions,
  getCountdown: () => number | null,
): Table {
  const emitter = createEmitter();
  let play = first;
  let getSnapshot = createSnapshots(play);
  /** A game that comes to the table finished has its ending at once, and so is not ranked again. */
  let ending: Overview['ending'] = endingOf(play);
  let published = getSnapshot();
  let summary: GameSummary = summarize(published, play, { countdown: null, ending });
  if (standsIn) summary = withoutChance(summary);
  play.events = emitter.queue;

  const state = createStore<GameStoreState>(() => ({ ...published, countdown: null, actions }));
  const overview = createStore<Overview>(() => ({ ...summary, settings: {}, picks: {}, scores: [] }));

  function rankResult(): void {
    if (!play.outcome || ending) return;
    const [result, date] = [resultOf(play, play.outcome), Date.now()];
    ending = { result, date };
    const score = scoreOf(play.setup, result, date);
    if (score) overview.setState(({ scores }) => ({ scores: rankScores([...scores, score]) }));
  }

  function publishSummary(): void {
    const before = summary;
    summary = reuse(before, summarize(published, play, { countdown: getCountdown(), ending }));
    if (summary !== before) overview.setState(summary);
  }

  function tellAll(): void {
    rankResult();
    const snapshot = getSnapshot();
    const countdown = getCountdown();
    const isNew = snapshot !== published || countdown !== state.getState().countdown;
    published = snapshot;
    if (isNew) state.setState({ ...snapshot, countdown, actions }, true);
    if (isNew || summary.handling !== play.handling) publishSummary();
    emitter.deliver();
  }

  function announce(): void {
    if (emitter.queue.length > 0) tellAll();
  }

  return {
    get play() {
      return play;
    },
    state,
    overview,
    emitter,
    announce,
    replace(next) {
      // A listener may have restarted in the middle of many ticks, which must not go on.
      pause(play);
      play = next;
      play.events = emitter.queue;
      getSnapshot = createSnapshots(play);
      ending = endingOf(play);
    },
    progress: () => ({ status: play.status, ticks: play.ticks, tickRate: play.ruleSet.tickRate }),
    wait: () => ticksToWait(play),
    tick: (count) => tick(play, count, announce),
    pause: () => pause(play),
    publish() {
      tellAll();
      emitter.rethrow();
    },
  };
}
