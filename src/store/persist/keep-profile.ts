import { listen, stopAll, type Stop } from '../../input/dom.js';
import { storeLinkOf } from '../link.js';
import type { Overview } from '../overview.js';
import { rankScores } from '../scores.js';
import { laySettings, type PlayerSettings } from '../settings.js';
import type { GameStore } from '../types.js';
import type { Shelf } from './shelf.js';

type Profile = Pick<Overview, 'settings' | 'scores'>;

/**
 * What each store had under the key that it has left, in case it comes back, as a hidden game does.
 * Where storage is blocked or full, there is no other copy.
 */
const leftBehind = /* @__PURE__ */ new WeakMap<GameStore, Profile & { key: string }>();

/**
 * Keeps the player's settings and scores on a shelf. It reads before every write, and writes only
 * what has changed here, so that the work of another tab stays.
 */
export function keepProfile(store: GameStore, shelf: Shelf): Stop {
  const { overview, update, settingsListeners } = storeLinkOf(store);
  const { key } = shelf.scores;

  function saveSettings(changes: PlayerSettings | null): void {
    shelf.settings.write(laySettings(shelf.settings.read() ?? overview.getState().settings, changes));
  }

  /** The scores that need no saving, as they have come from the shelf or been offered to it. */
  let settled = overview.getState().scores;

  function mergeScores(andSave: boolean, mine = overview.getState().scores): void {
    const merged = rankScores([...(shelf.scores.read() ?? []), ...mine]);
    settled = (andSave && shelf.scores.write(merged)) || merged;
    update({ scores: settled });
  }

  function followOtherTab({ key: changed }: StorageEvent): void {
    if (changed === shelf.scores.key) mergeScores(false);
    const settings = changed === shelf.settings.key && shelf.settings.read();
    if (settings) update({ settings });
  }

  // What the store has now came about under no key, so it has yet to be saved.
  const unsaved = overview.getState();
  const left = leftBehind.get(store);
  const earlier: Profile = left?.key === key ? left : { settings: {}, scores: [] };
  update({ settings: laySettings(shelf.settings.read() ?? earlier.settings, unsaved.settings) });
  if (Object.keys(unsaved.settings).length > 0) saveSettings(unsaved.settings);
  mergeScores(unsaved.scores.length > 0, [...earlier.scores, ...unsaved.scores]);
  settingsListeners.add(saveSettings);

  return stopAll(
    overview.subscribe(({ scores }) => scores !== settled && mergeScores(true)),
    listen(window, 'storage', followOtherTab),
    () => {
      settingsListeners.delete(saveSettings);
      const { settings, scores } = overview.getState();
      leftBehind.set(store, { key, settings, scores });
      // What came from this key must not find its way under another.
      update({ settings: {}, scores: [] });
    },
  );
}
