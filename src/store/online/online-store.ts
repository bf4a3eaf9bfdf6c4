import { createStore } from 'zustand/vanilla';
import type { Play } from '../../engine/core/play.js';
import { createEmitter } from '../../engine/emitter.js';
import { reuse } from '../../engine/equal.js';
import type { Button } from '../../engine/types.js';
import { createClient, type Client } from '../../online/client/client.js';
import type { Dial } from '../../online/client/connection.js';
import { createGameStore } from '../create.js';
import { storeLinkOf } from '../link.js';
import type { MatchListener, MatchSource } from '../match/types.js';
import type { GameActions } from '../types.js';
import type { SavedSeat } from './ticket.js';
import { viewOf, type OnlineView } from './view.js';

/** An online match for the parts to show. The first seat is the player's own, whichever the server gave them. */
export interface OnlineStore extends MatchSource<OnlineView> {
  /** Says which room `play` joins, and how to get there. */
  aim: (dial: Dial, code: string) => void;
  /** Joins a room, or with a ticket goes back to it. */
  join: (code: string, ticket?: string) => void;
  /** Goes on from where the match stands: it asks for a rematch, or joins unless there is a seat. */
  play: () => void;
  leave: () => void;
  /** Shows or hides the question whether to give the match up. */
  ask: (isAsking: boolean) => void;
  savedSeat: () => SavedSeat | undefined;
}

/** A store that is idle, and connects to nothing until it is told to. */
export function createOnlineStore(isVisible: () => boolean): OnlineStore {
  const seats = [0, 1].map(() => createGameStore({ mode: 'versus' }));
  const plainActions = seats.map((seat) => ({ ...seat.getInitialState().actions }));
  const emitter = createEmitter();
  let dial: Dial | undefined;
  let code = '';
  let isAsking = false;
  let loaded: readonly Play[] | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const client: Client = createClient({
    dial: (...values) => (dial as Dial)(...values),
    now: () => performance.now(),
    random: Math.random,
    isVisible,
    // Timers are slowed in a hidden tab, but messages are not.
    onChange: () => act(),
  });
  const view = createStore(() => viewOf(client.view(), { code, isAsking }));

  function loadBoards(plays: readonly Play[] | undefined): void {
    loaded = plays;
    seats.forEach((seat, index) => {
      // A store that has never been read would take a game that is ready for its own stand-in.
      seat.getState();
      if (!plays) return plainActions[index].reset();
      // A store hands its handling on to the next game, which here must keep the server's.
      plainActions[index].setHandling(plays[index].handling);
      storeLinkOf(seat).load(plays[index]);
    });
  }

  function publish(): void {
    if (client.plays() !== loaded) loadBoards(client.plays());
    for (const seat of seats) storeLinkOf(seat).timekeeper.act();

    const before = view.getState();
    isAsking &&= client.view().table?.stage === 'round';
    view.setState(reuse(before, viewOf(client.view(), { code, isAsking }, before)), true);
    announce(view.getState(), before);
    emitter.deliver();
    emitter.rethrow();
  }

  /** Tells of each attack and each round's end as the server counts it. */
  function announce({ tallies, roundWinner }: OnlineView, before: OnlineView): void {
    if (before.screen) return;
    tallies.forEach(({ attack }, from) => {
      const rows = attack - before.tallies[from].attack;
      if (rows > 0) emitter.queue.push(['attack', { from, to: 1 - from, rows } as { rows: number }]);
    });
    if (roundWinner !== undefined) emitter.queue.push(['gameOver', { winner: roundWinner } as never]);
  }

  function act(change?: () => void): void {
    change?.();
    const wait = client.step();
    clearTimeout(timer);
    if (wait < Infinity) timer = setTimeout(() => act(), Math.ceil(wait));
    publish();
  }

  function join(wanted: string, ticket?: string): void {
    act(() => client.join((code = wanted), ticket));
  }

  function play(): void {
    const { standing } = client.view();
    if (standing === 'open' || standing === 'returning') act(client.askForRematch);
    else if (standing !== 'joining' && dial) join(code);
  }

  const ask = (next: boolean): void => act(() => (isAsking = next));
  const setButton = (isDown: boolean) => (button: Button) => act(() => client.setButton(button, isDown));
  const nothing = (): void => {};
  // A seat's actions reach the host's children, and only the server starts, stops and ticks a game.
  const shared: Partial<GameActions> = {
    play,
    start: play,
    restart: nothing,
    reset: nothing,
    resume: nothing,
    tick: () => act(),
    pause: () => ask(!isAsking),
  };
  const [own, opponent] = seats.map((seat) => Object.assign(seat.getInitialState().actions, shared));
  Object.assign(opponent, { press: nothing, release: nothing, setHandling: nothing });
  Object.assign(own, { press: setButton(true), release: setButton(false), setHandling: client.setHandling });

  return {
    getState: view.getState,
    getInitialState: view.getInitialState,
    subscribe: view.subscribe,
    seats,
    on: emitter.on as MatchListener,
    aim(next, wanted) {
      dial = next;
      act(() => (code = wanted));
    },
    join,
    play,
    leave: () => act(client.leave),
    ask,
    savedSeat() {
      const ticket = client.ticket();
      return ticket ? { code, ticket } : undefined;
    },
  };
}
