import { useEffect, useMemo, useState } from 'react';
import { TetrominoError } from '../engine/error.js';
import { createPlayback, playOut } from '../engine/replay/playback.js';
import { openReplay } from '../engine/replay/reader.js';
import type { GameState } from '../engine/types.js';

/** A replay at a point in time, and what moves that point. */
export interface PlaybackControls {
  /** The game at the current tick; undefined if the replay cannot be played. */
  state: GameState | undefined;
  lastTick: number;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  seek: (tick: number) => void;
}

const FRAME_MS = 1000 / 60;
/** A frame that comes later than this, as in a hidden tab, does not skip ahead. */
const MAX_FRAME_MS = 250;

/** The state at any tick. Going back plays from the start, which the engine does in milliseconds. */
function openTimeline(
  replay: string,
): { lastTick: number; stateAt: (tick: number) => GameState } | undefined {
  try {
    const opened = openReplay(replay);
    playOut(opened);
    let playback = createPlayback(opened);
    return {
      lastTick: opened.ticks,
      stateAt(tick) {
        if (tick < playback.game.getState().ticks) playback = createPlayback(opened);
        playback.playTo(tick);
        return playback.game.getState();
      },
    };
  } catch (error) {
    if (!(error instanceof TetrominoError)) throw error;
  }
}

/** Plays a replay in real time, at `speed` times its own pace. */
export function usePlayback(replay: string, speed: number, autoPlay: boolean): PlaybackControls {
  const timeline = useMemo(() => openTimeline(replay), [replay]);
  const [at, setAt] = useState({ replay, position: 0, running: autoPlay });
  if (at.replay !== replay) setAt({ replay, position: 0, running: autoPlay });

  const lastTick = timeline?.lastTick ?? 0;
  const tick = Math.min(Math.round(at.position), lastTick);
  const state = useMemo(() => timeline?.stateAt(tick), [timeline, tick]);
  const playing = at.running && tick < lastTick;
  const ticksPerMs = ((state?.tickRate ?? 0) * speed) / 1000;

  useEffect(() => {
    if (!playing) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const elapsed = Math.min(performance.now() - last, MAX_FRAME_MS);
      last = performance.now();
      setAt((now) => ({ ...now, position: now.position + elapsed * ticksPerMs }));
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [playing, ticksPerMs]);

  return {
    state,
    lastTick,
    playing,
    setPlaying: (running) => setAt({ replay, running, position: tick < lastTick ? tick : 0 }),
    seek: (position) => setAt({ replay, position, running: playing }),
  };
}
