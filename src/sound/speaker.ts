import type { Effect } from './effects.js';

/** Plays short sounds through Web Audio. */
export interface Speaker {
  /** Plays the file at `url` if it has loaded, and else the built-in effect. */
  play: (effect: Effect, url: string | undefined) => void;
  /** Cuts off the files that are playing. The built-in effects are too short to need it. */
  hush: () => void;
  /** Makes the context run, from sleep or from an interruption such as a call on iOS. */
  resume: () => void;
  /** Lets the audio hardware rest, once no file is playing. */
  sleep: () => void;
  close: () => void;
}

/** How long a context may take to start running. */
const RESUME_MS = 300;

const ignore = (): void => {};

function playNotes(audio: AudioContext, output: AudioNode, { notes, step, wave, volume }: Effect): void {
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
    envelope.connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  });
}

/** Fetches the files at once, so that they are there when the player first acts. Nothing sounds until `resume`. */
export function createSpeaker(urls: readonly string[], volume: number): Speaker {
  let audio: AudioContext | undefined;
  let output: GainNode;
  let resumedAt = 0;
  let isSleepy = false;
  const decoded = new Map<string | undefined, AudioBuffer>();
  const playing = new Set<AudioBufferSourceNode>();

  async function load(url: string): Promise<void> {
    const file = await (await fetch(url)).arrayBuffer();
    // An offline context decodes without a gesture, and its buffers play in any other.
    decoded.set(url, await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(file));
  }
  for (const url of new Set(urls)) load(url).catch(ignore);

  const speaker: Speaker = {
    play(effect, url) {
      const buffer = decoded.get(url);
      // A context that stands still would play all that it has been given at once, when it runs again.
      if (!audio || (audio.state !== 'running' && performance.now() - resumedAt > RESUME_MS)) return;
      if (!buffer) return playNotes(audio, output, effect);
      const source = Object.assign(audio.createBufferSource(), {
        buffer,
        onended() {
          playing.delete(source);
          if (isSleepy) speaker.sleep();
        },
      });
      playing.add(source);
      source.connect(output);
      source.start();
    },
    hush: () => playing.forEach((source) => source.stop()),
    resume() {
      if (typeof AudioContext === 'undefined') return;
      if (!audio) {
        audio = new AudioContext();
        output = audio.createGain();
        output.gain.value = volume;
        output.connect(audio.destination);
      }
      resumedAt = performance.now();
      // A `sleep` that is under way has yet to show in the state.
      if (isSleepy || audio.state !== 'running') audio.resume()?.catch(ignore);
      isSleepy = false;
    },
    sleep() {
      isSleepy = true;
      if (playing.size === 0) audio?.suspend()?.catch(ignore);
    },
    close: () => void audio?.close()?.catch(ignore),
  };
  return speaker;
}
