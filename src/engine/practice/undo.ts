import type { Play } from '../core/play.js';
import { pause, resume, setHandling, stride } from '../inputs.js';
import { advanceTo, createPlayback } from '../replay/playback.js';
import { readReplay } from '../replay/reader.js';
import { createRecording, replayOf } from '../replay/recording.js';

/**
 * A game that has begun, as it stood when the piece of its last lock spawned; with no lock, its first piece. It is
 * played again from its own replay, so no history is kept, and the new replay has nothing of what was taken back.
 */
export function withoutLastLock(play: Play): Play {
  const locks = Math.max(play.stats.pieces - 1, 0);
  const playback = createPlayback(
    readReplay(replayOf(play), () => play.setup),
    createRecording(play.setup),
  );
  const earlier = playback.play;
  while (earlier.status === 'ready' || earlier.stats.pieces < locks) advanceTo(playback, Infinity, 1);

  // Rows that clear do so with every button up, so that the piece comes neither turned, shifted nor held.
  pause(earlier);
  resume(earlier);
  while (earlier.clearing.length > 0) stride(earlier, 1);
  setHandling(earlier, play.handling);
  if (play.status === 'paused') pause(earlier);
  return earlier;
}
