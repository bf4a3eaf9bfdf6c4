/** A file that loops while it is wanted. */
export interface Music {
  setPlaying: (playing: boolean) => void;
  rewind: () => void;
}

/** Each game's track outlives a mute and a change of volume, so that it goes on where it was. */
const tracks = new WeakMap<Element, HTMLAudioElement>();

/** A game's music, from an audio element, which streams a long file where Web Audio would decode it whole. */
export function createMusic(game: Element, url: string, volume: number): Music {
  return {
    setPlaying(playing) {
      let audio = tracks.get(game);
      if (!playing) return audio?.pause();
      if (audio?.getAttribute('src') !== url) audio = new Audio(url);
      tracks.set(game, Object.assign(audio, { loop: true, volume }));
      // It is refused before a gesture and for a file that is missing; the game goes on without it.
      if (audio.paused && !audio.error) audio.play()?.catch(() => {});
    },
    rewind() {
      const audio = tracks.get(game);
      if (audio) audio.currentTime = 0;
    },
  };
}
