import { listen, stopAll, type Stop } from '../../input/dom.js';
import { storeLinkOf } from '../link.js';
import type { Overview } from '../overview.js';
import { rankScores } from '../scores.js';
import { layChanges, type PreferenceChange } from '../settings.js';
import type { GameStore } from '../types.js';
import type { Shelf } from './shelf.js';

type Profile = Pick<Overview, 'settings' | 'picks' | 'scores'>;

const BLANK: Profile = { settings: {}, picks: {}, scores: [] };

/**
 * What each store had under the key that it has left, in case it comes back, as a hidden game does.
 * Where storage is blocked or full, there is no other copy.
 */
const leftBehind = new WeakMap<GameStore, [key: string, profile: Profile]>();

/**
 * Keeps the player's settings, picks and scores on a shelf. It reads before every write, and writes
 * only what has changed here, so that the work of another tab stays.
 */
export function keepProfile(store: GameStore, shelf: Shelf): Stop {
  const { overview, update, preferenceListeners } = storeLinkOf(store);
  const { key } = shelf.scores;

  const saveChange: PreferenceChange = (item, changes) =>
    shelf[item].write(layChanges<object>(shelf[item].read() ?? overview.getState()[item], changes));

  /** The scores that need no saving, as they have come from the shelf or been offered to it. */
  let settled = overview.getState().scores;

  function mergeScores(andSave: boolean, mine = overview.getState().scores): void {
    const merged = rankScores([...(shelf.scores.read() ?? []), ...mine]);
    settled = (andSave && shelf.scores.write(merged)) || merged;
    update({ scores: settled });
  }

  /** Picks are not followed: "Play again" must not bring the mode of another tab. */
  function followOtherTab({ key: changed }: StorageEvent): void {
    if (changed === key) mergeScores(false);
    const settings = /:(settings|controls)$/.test(`${changed}`) && shelf.settings.read();
    if (settings) update({ settings });
  }

  // What the store has now came about under no key, so it has yet to be saved.
  const unsaved = overview.getState();
  const [leftKey, left] = leftBehind.get(store) ?? ['', BLANK];
  const earlier = leftKey === key ? left : BLANK;
  for (const item of ['settings', 'picks'] as const) {
    update({ [item]: layChanges<object>(shelf[item].read() ?? earlier[item], unsaved[item]) });
    if (Object.keys(unsaved[item]).length > 0) saveChange(item, unsaved[item]);
  }
  mergeScores(unsaved.scores.length > 0, [...earlier.scores, ...unsaved.scores]);
  preferenceListeners.add(saveChange);

  return stopAll(
    overview.subscribe(({ scores }) => scores !== settled && mergeScores(true)),
    listen(window, 'storage', followOtherTab),
    () => {
      preferenceListeners.delete(saveChange);
      leftBehind.set(store, [key, overview.getState()]);
      // What came from this key must not find its way under another.
      update(BLANK);
    },
  );
}
