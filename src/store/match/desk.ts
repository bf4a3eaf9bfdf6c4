import type { Game } from '../../engine/types.js';
import type { Controls, SeatState } from '../../input/controls.js';
import { stopAll } from '../../input/dom.js';
import type { MatchSource } from './types.js';

/** A seat as its player's devices and ears have it: its own game, with the match's status, pause and end. */
export function deskOf(match: MatchSource, index: number): Controls {
  const seat = match.seats[index];

  function getState(): SeatState {
    const { status, countdown } = match.getState();
    return { ...seat.getState(), status, countdown };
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

/** The same, without the events that are the whole match's, so that they sound once. */
export const withoutSharedEvents = (desk: Controls): Controls => ({
  ...desk,
  on: (event, listener) => (event === 'start' || event === 'gameOver' ? () => {} : desk.on(event, listener)),
});
