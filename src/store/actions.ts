import { press, release, resume, setHandling, start } from '../engine/inputs.js';
import { replayOf } from '../engine/replay/recording.js';
import type { Table } from './table.js';
import type { Timekeeper } from './timekeeper.js';
import type { GameActions } from './types.js';

/** How the player's `play` goes about it. A `GameRoot` and its loop fill this in. */
export interface Prelude {
  /** The seconds to count down from. */
  seconds: number;
  /** Each gives the focus to an element that plays this game. */
  readonly focusers: Set<() => void>;
}

/** A store's actions, and two more that only the kit uses. */
export interface Actions {
  actions: GameActions;
  /** Starts or resumes after the countdown, and leaves the focus where it is. */
  proceed: () => void;
  /** Like `play`, but it gives up a game in progress. */
  playAnew: () => void;
}

/** The actions of a store. `prepareNext` puts a ready game with the options in force on the table. */
export function createActions(
  table: Table,
  timekeeper: Timekeeper,
  prelude: Prelude,
  prepareNext: () => void,
): Actions {
  const { act } = timekeeper;

  function reset(): void {
    prepareNext();
    timekeeper.reset();
  }

  function begin(): void {
    reset();
    start(table.play);
    table.announce();
  }

  /** Starts or resumes at the end of the countdown. With `anew`, another game shows its queue meanwhile. */
  function countIn(anew: boolean): void {
    const seconds = timekeeper.isBlocked() ? 0 : prelude.seconds;
    if (anew && seconds > 0) reset();
    else if (!anew && (table.play.status === 'playing' || timekeeper.secondsLeft())) return;
    timekeeper.countDown(seconds, () => {
      if (table.play.status === 'paused' && !anew) resume(table.play);
      else begin();
    });
  }

  function play(anew: boolean): void {
    if (timekeeper.isBlocked()) return;
    for (const focus of prelude.focusers) focus();
    act(() => countIn(anew));
  }

  const actions: GameActions = {
    start: () => act(() => table.play.status === 'ready' && begin()),
    restart: () => act(begin),
    play: () => play(table.play.status === 'over'),
    reset: () => act(reset),
    pause: timekeeper.pause,
    resume: () => act(() => resume(table.play)),
    press: (button) => act(() => press(table.play, button)),
    release: (button) => act(() => release(table.play, button)),
    tick: (count = 1) => act(() => table.tick(count)),
    setHandling: (changes) => act(() => setHandling(table.play, changes)),
    // Only `createGameStore` makes a store that can practise.
    undo() {},
    getReplay: () => replayOf(table.play),
  };
  return { actions, proceed: () => act(() => countIn(false)), playAnew: () => play(true) };
}
