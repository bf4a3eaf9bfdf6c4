import { isDevelopment, warn } from '../development.js';
import { EVENT_NAMES } from '../engine/emitter.js';
import type { Game } from '../engine/types.js';
import { isPlaying, type Controls } from '../input/controls.js';
import { listen, stopAll, type Stop } from '../input/dom.js';
import { EFFECTS } from './effects.js';
import { createMusic } from './music.js';
import { createSpeaker } from './speaker.js';
import type { SoundOptions } from './types.js';

/** The games in which the player has acted, so that sound comes back at once after a mute. */
const actedIn = /* @__PURE__ */ new WeakSet<Element>();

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
  game: Controls & Pick<Game, 'on'>,
  options: SoundOptions,
): Stop {
  if (isDevelopment) warnOfMistakes(options);
  const page = element.ownerDocument;
  const volume = Math.min(Math.max(options.volume ?? 1, 0), 1) || 0;
  const speaker = createSpeaker(
    Object.values(options.effects ?? {}).filter((url) => url !== undefined),
    volume,
  );
  const music = options.music ? createMusic(element, options.music, volume) : undefined;

  const isSeen = (): boolean => page.visibilityState !== 'hidden';

  function follow(): void {
    music?.setPlaying(actedIn.has(element) && isSeen() && isPlaying(game));
    if (!isSeen() || game.getState().status === 'paused') speaker.hush();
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
    listen(page, 'visibilitychange', follow),
    game.subscribe((state, before) => state.status !== before.status && follow()),
    game.on('start', () => music?.rewind()),
    ...EVENT_NAMES.map((name) =>
      game.on(
        name,
        (payload) => isSeen() && speaker.play(EFFECTS[name](payload as never), options.effects?.[name]),
      ),
    ),
    () => music?.setPlaying(false),
    speaker.close,
  );
}
