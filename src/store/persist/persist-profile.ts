import { listen, stopAll, type Stop } from '../../dom.js';
import { EMPTY_PROFILE, type Profile, type ProfileState } from '../profile/profile.js';
import { rankScores } from '../profile/scores.js';
import { mergeChanges, type PreferenceChange } from '../profile/settings.js';
import type { SaveStorage } from './save-storage.js';

/**
 * What each profile had under the key that it has left, in case it comes back, as a hidden game does.
 * Where storage is blocked or full, there is no other copy.
 */
const lastStates = new WeakMap<Profile, [key: string, state: ProfileState]>();

/**
 * Keeps the player's settings, picks and scores in a storage. It reads before every write, and writes
 * only what has changed here, so that the work of another tab stays.
 */
export function persistProfile(profile: Profile, storage: SaveStorage): Stop {
  const { key } = storage.scores;

  const saveChange: PreferenceChange = (item, changes) =>
    storage[item].write(mergeChanges<object>(storage[item].read() ?? profile.getState()[item], changes));

  /** The scores that need no saving, as they have come from the storage or been written to it. */
  let syncedScores = profile.getState().scores;

  function mergeScores(andSave: boolean, own = profile.getState().scores): void {
    const merged = rankScores([...(storage.scores.read() ?? []), ...own]);
    syncedScores = (andSave && storage.scores.write(merged)) || merged;
    profile.setState({ scores: syncedScores });
  }

  /** Picks are not followed: "Play again" must not bring the mode of another tab. */
  function followOtherTab({ key: changed }: StorageEvent): void {
    if (changed === key) mergeScores(false);
    const settings = changed === storage.settings.key && storage.settings.read();
    if (settings) profile.setState({ settings });
  }

  // What the profile has now came about under no key, so it has yet to be saved.
  const unsaved = profile.getState();
  const [lastKey, lastState] = lastStates.get(profile) ?? ['', EMPTY_PROFILE];
  const earlier = lastKey === key ? lastState : EMPTY_PROFILE;
  for (const item of ['settings', 'picks'] as const) {
    profile.setState({ [item]: mergeChanges<object>(storage[item].read() ?? earlier[item], unsaved[item]) });
    if (Object.keys(unsaved[item]).length > 0) saveChange(item, unsaved[item]);
  }
  mergeScores(unsaved.scores.length > 0, [...earlier.scores, ...unsaved.scores]);

  return stopAll(
    profile.onChange(saveChange),
    profile.subscribe(({ scores }) => scores !== syncedScores && mergeScores(true)),
    listen(window, 'storage', followOtherTab),
    () => {
      lastStates.set(profile, [key, profile.getState()]);
      // What came from this key must not find its way under another.
      profile.setState(EMPTY_PROFILE);
    },
  );
}
