import { useEffect, useMemo, useState } from 'react';
import { TetrominoError } from '../../engine/error.js';
import { createTimeline, type Timeline } from '../../engine/replay/timeline.js';
import type { GameState } from '../../engine/types.js';
import { useBrowserLayoutEffect } from '../../react/stable-values.js';

/** A replay at a point in time, and what moves that point. */
export interface PlaybackControls {
  /** The game at `tick`, or at an earlier point while `seeking`; undefined if the replay cannot be played. */
  state: GameState | undefined;
  tick: number;
  lastTick: number;
  seeking: boolean;
  playing: boolean;
  setPlaying: (playing: boolean) => void;
  seek: (tick: number) => void;
}

const FRAME_MS = 1000 / 60;
/** A frame that comes later than this, as in a hidden tab, does not skip ahead. */
const MAX_FRAME_MS = 250;
/** How long a seek may work before it lets the page have a turn. */
const TURN_MS = 10;

/** What some work on a replay returns, or undefined if the replay turns out to be damaged. */
function unlessDamaged<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TetrominoError)) throw error;
  }
}

interface Frame {
  timeline: Timeline;
  state: GameState | undefined;
  /** The tick that `state` is for; undefined while a seek is on its way. */
  tick: number | undefined;
}

/** The first frame. One slice is played first, which finds any damage in a short replay at once. */
function open(replay: string): Frame | undefined {
  return unlessDamaged(() => {
    const timeline = createTimeline(replay);
    timeline.approach(timeline.lastTick);
    return { timeline, tick: timeline.approach(0) ? 0 : undefined, state: timeline.getState() };
  });
}

/** The frame at a tick. A long way there is gone in turns, and the last frame stays on show meanwhile. */
function useFrame(first: Frame | undefined, tick: number): { frame: Frame | undefined; seeking: boolean } {
  const [latest, setLatest] = useState(first);
  const frame = latest?.timeline === first?.timeline ? latest : first;
  const timeline = frame?.state && frame.timeline;
  const isThere = frame?.tick === tick;

  useBrowserLayoutEffect(() => {
    if (!timeline || isThere) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const takeTurn = (): void => {
      const end = performance.now() + TURN_MS;
      let arrived: boolean | undefined;
      do arrived = unlessDamaged(() => timeline.approach(tick));
      while (arrived === false && performance.now() < end);
      if (arrived === false) timer = setTimeout(takeTurn);
      else setLatest({ timeline, tick, state: arrived && timeline.getState() });
    };
    takeTurn();
    return () => clearTimeout(timer);
  }, [timeline, tick, isThere]);

  return { frame, seeking: !!timeline && !isThere };
}

/** A replay's game at a tick that something else sets, or at its end if that comes sooner. */
export function useStateAt(replay: string, tick: number): GameState | undefined {
  const first = useMemo(() => open(replay), [replay]);
  return useFrame(first, Math.min(tick, first?.timeline.lastTick ?? 0)).frame?.state;
}

/** Plays a replay in real time, at `speed` times its own pace. At a speed of 0 it waits, and is still `playing`. */
export function usePlayback(replay: string, speed: number, autoPlay: boolean): PlaybackControls {
  const first = useMemo(() => open(replay), [replay]);
  const [at, setAt] = useState({ replay, autoPlay, position: 0, wanted: autoPlay });
  if (!Object.is(at.replay, replay)) setAt({ replay, autoPlay, position: 0, wanted: autoPlay });
  else if (at.autoPlay !== autoPlay) setAt({ ...at, autoPlay, wanted: autoPlay });

  const lastTick = first?.timeline.lastTick ?? 0;
  const tick = Math.min(Math.round(at.position), lastTick);
  const { frame, seeking } = useFrame(first, tick);
  const playing = at.wanted && tick < lastTick && !!frame?.state;
  const ticksPerMs = playing ? (frame.timeline.tickRate * speed) / 1000 : 0;

  useEffect(() => {
    if (!ticksPerMs) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const elapsed = Math.min(performance.now() - last, MAX_FRAME_MS);
      last = performance.now();
      setAt((now) => ({ ...now, position: now.position + elapsed * ticksPerMs }));
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [ticksPerMs]);

  return {
    state: frame?.state,
    tick,
    lastTick,
    seeking,
    playing,
    setPlaying: (wanted) => setAt({ ...at, wanted, position: tick < lastTick ? tick : 0 }),
    seek: (position) => setAt({ ...at, position, wanted: playing }),
  };
}
