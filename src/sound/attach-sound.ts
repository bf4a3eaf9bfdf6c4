import { EVENT_NAMES } from '../engine/emitter.js';
import { linkOf } from '../engine/link-of.js';
import { isLive, isPlaying, type Controls } from '../input/controls.js';
import { GAMEPAD_PRESS, listen, stopAll, type Stop } from '../input/dom.js';
import { warn } from '../report.js';
import { EFFECTS } from './effects.js';
import { createMusic } from './music.js';
import { createSpeaker } from './speaker.js';
import type { SoundOptions } from './types.js';

/** The games in which the player has acted, so that sound comes back at once after a mute. */
const actedIn = new WeakSet<Element>();

/** Out of play, the context sleeps once the longest effect has had time to end. */
const SLEEP_MS = 3000;

function warnOfMistakes({ effects, volume = 1 }: SoundOptions): void {
  if (!(volume >= 0 && volume <= 1)) warn(`Invalid sound.volume ${volume}: expected a number from 0 to 1.`);
  for (const name of Object.keys(effects ?? {})) {
    if (!(name in EFFECTS))
      warn(`Invalid sound.effects key "${name}": expected one of ${EVENT_NAMES.join(', ')}.`);
  }
}

/** Gives a game its sounds and music, from the first time that the player acts inside `element`. */
export function attachSound(
  element: HTMLElement,
  game: Controls,
  sound: SoundOptions | boolean | undefined,
  withMusic = true,
): Stop {
  const options = sound && sound !== true ? sound : {};
  warnOfMistakes(options);
  const page = element.ownerDocument;
  const volume = Math.min(Math.max(options.volume ?? 1, 0), 1) || 0;
  const speaker = createSpeaker(
    Object.values(options.effects ?? {}).filter((url) => url !== undefined),
    volume,
  );
  const music = withMusic && options.music ? createMusic(element, options.music, volume) : undefined;

  let sleepTimer: ReturnType<typeof setTimeout> | undefined;

  const isSeen = (): boolean => page.visibilityState !== 'hidden';

  function follow(): void {
    music?.setPlaying(actedIn.has(element) && isSeen() && isPlaying(game));
    if (!isSeen() || game.getState().status === 'paused') speaker.hush();
    clearTimeout(sleepTimer);
    if (!actedIn.has(element)) return;
    if (isSeen() && isLive(game.getState())) speaker.resume();
    else sleepTimer = setTimeout(speaker.sleep, SLEEP_MS);
  }

  function wake(): void {
    actedIn.add(element);
    speaker.resume();
    follow();
  }

  if (actedIn.has(element)) wake();
  return stopAll(
    // Captured, so that the key which starts the game is early enough for the start's own sound.
    listen(element, 'keydown', wake, true),
    listen(element, 'pointerup', wake, true),
    // iOS counts only this end of a touch as the player's consent.
    listen(element, 'touchend', wake, true),
    // Some browsers count a gamepad's press, and the rest need an earlier click or key anywhere in the page.
    listen(element, GAMEPAD_PRESS, () => navigator.userActivation?.hasBeenActive !== false && wake()),
    listen(page, 'visibilitychange', follow),
    game.subscribe((state, before) => state.status !== before.status && follow()),
    game.on('start', () => music?.rewind()),
    ...EVENT_NAMES.map((name) =>
      game.on(
        name,
        (payload) =>
          isSeen() &&
          speaker.play(EFFECTS[name](payload as never, linkOf(game).play), options.effects?.[name]),
      ),
    ),
    () => music?.setPlaying(false),
    () => clearTimeout(sleepTimer),
    speaker.close,
  );
}
