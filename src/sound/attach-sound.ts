import { EVENT_NAMES } from '../engine/emitter.js';
import type { Game } from '../engine/types.js';
import { listen, stopAll, type Stop } from '../input/dom.js';
import { EFFECTS, type Effect } from './effects.js';

function play(audio: AudioContext, { notes, step, wave, volume }: Effect): void {
  notes.forEach((note, index) => {
    const start = audio.currentTime + index * step;
    const end = start + step * 2.5;
    const oscillator = audio.createOscillator();
    const envelope = audio.createGain();
    oscillator.type = wave;
    oscillator.frequency.value = 440 * 2 ** (note / 12);
    envelope.gain.setValueAtTime(volume, start);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope);
    envelope.connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(end);
  });
}

/** Gives a game's events their sounds, from the first time that the player acts inside `element`. */
export function attachSound(element: HTMLElement, game: Pick<Game, 'on'>): Stop {
  let audio: AudioContext | undefined;

  function wake(): void {
    if (typeof AudioContext === 'undefined') return;
    audio ??= new AudioContext();
    if (audio.state === 'suspended') void audio.resume();
  }

  return stopAll(
    // Captured, so that the key which starts the game is early enough for the start's own sound.
    listen(element, 'keydown', wake, true),
    listen(element, 'pointerup', wake, true),
    ...EVENT_NAMES.map((name) =>
      game.on(name, (payload) => audio && play(audio, EFFECTS[name](payload as never))),
    ),
    () => void audio?.close(),
  );
}
