/** A file that loops while it is wanted. */
export interface Music {
  setPlaying: (playing: boolean) => void;
  rewind: () => void;
}

/** Music from an audio element, which streams a long file where Web Audio would have to decode it whole. */
export function createMusic(url: string, volume: number): Music {
  let audio: HTMLAudioElement | undefined;
  return {
    setPlaying(playing) {
      if (!playing) return audio?.pause();
      audio ??= Object.assign(new Audio(url), { loop: true, volume });
      // It is refused before a gesture and for a file that is missing; the game goes on without it.
      if (audio.paused && !audio.error) audio.play()?.catch(() => {});
    },
    rewind() {
      if (audio) audio.currentTime = 0;
    },
  };
}
