import type { Game } from '../../engine/types.js';
import type { Controls, SeatState } from '../../input/controls.js';
import { stopAll } from '../../input/dom.js';
import type { MatchStore } from './types.js';

/** A seat as its player's devices and ears have it: its own game, with the match's status, pause and end. */
export function deskOf(match: MatchStore, index: number): Controls {
  const seat = match.seats[index];
  const actions = { ...seat.getInitialState().actions, play: match.play };

  function getState(): SeatState {
    const { status, countdown } = match.getState();
    return { ...seat.getState(), status, countdown, actions };
  }

  const on = (event: 'gameOver', listener: (payload: object) => void): (() => void) =>
    event === 'gameOver'
      ? match.on(event, ({ winner }) => listener({ outcome: winner === index ? 'completed' : 'toppedOut' }))
      : seat.on(event, listener);

  return {
    ...seat,
    getState,
    on: on as Game['on'],
    subscribe(listener) {
      let last = getState();
      function tell(): void {
        const before = last;
        last = getState();
        listener(last, before);
      }
      return stopAll(seat.subscribe(tell), match.subscribe(tell));
    },
  };
}
