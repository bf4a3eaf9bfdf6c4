import { useEffect, useRef, useState } from 'react';
import { useBrowserLayoutEffect, useSafeCallback } from '../../react/stable-values.js';
import type { ReplaySession } from '../../store/session/replay-session.js';
import { numberToShow } from '../shared/fallbacks.js';

/** The props by which a host steers a `ReplayPlayer`. */
export interface PlaybackProps {
  /** Plays at once. A change of it plays or pauses. */
  autoPlay?: boolean | undefined;
  /** The tick to show. With this, the host keeps the position, as it keeps an input's `value`. */
  tick?: number | undefined;
  /** The player has played on, or has been moved. */
  onTickChange?: ((tick: number) => void) | undefined;
}

/** A point in a replay, and what moves it. */
export interface Playback {
  tick: number;
  isPlaying: boolean;
  setPlaying: (isPlaying: boolean) => void;
  seek: (tick: number) => void;
}

const FRAME_MS = 1000 / 60;
/** A frame that comes later than this, as in a hidden tab, does not skip ahead. */
const MAX_FRAME_MS = 250;

/** Moves through a replay in real time, at `speed` times its own pace. At a speed of 0 it waits, and is still playing. */
export function usePlayback(session: ReplaySession, speed: number, props: PlaybackProps): Playback {
  const { autoPlay = false, tick: givenTick } = props;
  const { lastTick } = session;
  const [own, setOwn] = useState({ session, autoPlay, tick: 0, wantsToPlay: autoPlay });
  if (own.session !== session) setOwn({ session, autoPlay, tick: 0, wantsToPlay: autoPlay });
  else if (own.autoPlay !== autoPlay) setOwn({ ...own, autoPlay, wantsToPlay: autoPlay });

  const clamp = (tick: number): number => Math.max(Math.min(Math.floor(tick), lastTick), 0);
  const tick = clamp(givenTick === undefined ? own.tick : numberToShow('tick', givenTick, 0));
  const isPlaying = own.wantsToPlay && tick < lastTick;
  const ticksPerMs = isPlaying ? (session.seats[0].game.ruleSet.tickRate * speed) / 1000 : 0;

  // Several frames may pass before React renders, so the position is kept here between renders.
  const position = useRef(tick);
  useBrowserLayoutEffect(() => void (position.current = tick));
  const moveTo = useSafeCallback((wanted: number) => {
    const next = clamp(wanted);
    if (next === position.current) return;
    position.current = next;
    setOwn((before) => ({ ...before, tick: next }));
    props.onTickChange?.(next);
  });

  useEffect(() => {
    if (!ticksPerMs) return;
    let last = performance.now();
    let due = 0;
    const timer = setInterval(() => {
      due += Math.min(performance.now() - last, MAX_FRAME_MS) * ticksPerMs;
      last = performance.now();
      const whole = Math.round(due);
      due -= whole;
      moveTo(position.current + whole);
    }, FRAME_MS);
    return () => clearInterval(timer);
  }, [ticksPerMs, moveTo]);

  const setWantsToPlay = (wantsToPlay: boolean): void => setOwn((before) => ({ ...before, wantsToPlay }));
  return {
    tick,
    isPlaying,
    setPlaying(wantsToPlay) {
      setWantsToPlay(wantsToPlay);
      if (wantsToPlay && tick === lastTick) moveTo(0);
    },
    seek(wanted) {
      // A replay that has run to its end stays still.
      if (tick === lastTick) setWantsToPlay(false);
      moveTo(wanted);
    },
  };
}
