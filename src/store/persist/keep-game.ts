import type { PlayView } from '../../engine/link.js';
import type { Status } from '../../engine/types.js';
import { listen, stopAll, type Stop } from '../../input/dom.js';
import { storeLinkOf } from '../link.js';
import type { GameStore } from '../types.js';
import type { Shelf } from './shelf.js';

/**
 * For each game, the replay that it last left in each item. Two players' games may have the same seed
 * and options, so only this tells whose save an item holds.
 */
const savesOf = new WeakMap<PlayView, Map<string, string>>();

const isUnderWay = (status: Status): boolean => status === 'playing' || status === 'paused';

/** Restores a saved game unless one is under way, and then keeps the store's game in its slot. */
export function keepGame(store: GameStore, { game: slot }: Shelf): Stop {
  const link = storeLinkOf(store);
  const lastSave = (play = link.play): string | undefined => savesOf.get(play)?.get(slot.key);

  function noteSave(play: PlayView, replay: string): void {
    savesOf.set(play, (savesOf.get(play) ?? new Map<string, string>()).set(slot.key, replay));
  }

  /** The options of a game that was under way before it met another's save. Neither is destroyed for the other. */
  let visitor: PlayView['setup'] | undefined;

  let watched = link.play;

  function save(): void {
    const { play } = link;
    // A game that has been reset is given up.
    if (play !== watched && play.status === 'ready') slot.remove(lastSave(watched));
    watched = play;
    if (play.setup === visitor) return;
    if (play.status === 'over') slot.remove(lastSave());
    if (!isUnderWay(play.status)) return;
    const replay = store.getState().actions.getReplay();
    if (replay !== lastSave() && slot.write(replay)) noteSave(play, replay);
  }

  /** A paused game is saved already, and saving it again could bury another tab's newer one. */
  function saveIfPlaying(): void {
    link.timekeeper.act();
    if (link.play.status === 'playing') save();
  }

  // The game may have ended while nothing kept it, and its old save must not bring it back.
  if (link.play.status === 'over') save();
  const saved = slot.read();
  if (saved && !isUnderWay(link.play.status) && saved.play.status !== 'ready') {
    noteSave(saved.play, saved.replay);
    link.load(saved.play);
    watched = saved.play;
  } else if (saved && lastSave() === undefined && saved.replay !== store.getState().actions.getReplay()) {
    visitor = link.play.setup;
  } else save();

  return stopAll(
    saveIfPlaying,
    store.subscribe(
      (state, before) => (state.stats !== before.stats || state.status !== before.status) && save(),
    ),
    listen(window, 'pagehide', saveIfPlaying),
  );
}
