import { throwInvalid } from '../../engine/check.js';
import { INTERNALS } from '../../engine/internals.js';
import type { GameStore, Seat, SeatSnapshot, SessionState, Source } from './types.js';

/** A part of a store's state, as a store of its own. Its subscribers hear only of changes to that part. */
function select<State, Part>(source: Source<State>, selector: (state: State) => Part): Source<Part> {
  return {
    getState: () => selector(source.getState()),
    getInitialState: () => selector(source.getInitialState()),
    subscribe: (listener) =>
      source.subscribe((state, before) => {
        if (selector(state) !== selector(before)) listener(selector(state), selector(before));
      }),
  };
}

interface SeatOptions extends Pick<Seat, 'index' | 'actions'>, Pick<GameStore, 'on'> {
  source: Source<SessionState>;
  getSession: () => Seat['session'];
  getGame: () => Seat['game'];
}

/** A seat. It has no state of its own: its store and its summary are selected from the session's. */
export function createSeat({ index, actions, on, source, getSession, getGame }: SeatOptions): Seat {
  const snapshotOf = ({ seats }: SessionState): SeatSnapshot => seats[index];
  const store = {
    ...select(source, (state) => snapshotOf(state).state),
    on,
    get [INTERNALS]() {
      return seat;
    },
  };
  const seat: Seat = {
    get session() {
      return getSession();
    },
    get game() {
      return getGame();
    },
    index,
    actions,
    store,
    summary: select(source, (state) => snapshotOf(state).summary),
  };
  return seat;
}

/** The seat behind a store that a host has given. */
export function seatOf(store: GameStore): Seat {
  const seat = (store as { [INTERNALS]?: Seat } | undefined)?.[INTERNALS];
  return seat?.summary ? seat : throwInvalid('store', store, 'one from createGameStore()');
}
