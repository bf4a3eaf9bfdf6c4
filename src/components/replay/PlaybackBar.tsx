import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { formatTime } from '../../locales/format.js';
import { usePlayback, type PlaybackControls } from './use-playback.js';
import { usePointerDown } from './use-pointer-down.js';
import { useText } from '../../react/use-text.js';
import { Button, PAUSE_ICON, PLAY_ICON } from '../controls/Button.js';
import { NO_FORM } from '../controls/no-form.js';
import { useRangeInput } from '../controls/use-range-input.js';

interface BarPlayback extends PlaybackControls {
  speed: number;
  setSpeed: (speed: number) => void;
  startScrubbing: (event: PointerEvent) => void;
}

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seconds that an arrow key seeks by: the slider's own step, one tick, would take all day. */
const ARROW_SECONDS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Plays a replay at the speed that its bar sets, and waits while that is scrubbed. */
export function usePlaybackBar(replay: string, autoPlay: boolean): BarPlayback {
  const [speed, setSpeed] = useState(1);
  const [scrubbing, startScrubbing] = usePointerDown();
  return { ...usePlayback(replay, scrubbing ? 0 : speed, autoPlay), speed, setSpeed, startScrubbing };
}

/** Play, pause, speed and a seek bar. */
export function PlaybackBar({
  playback,
  children,
}: {
  playback: BarPlayback;
  children?: ReactNode;
}): ReactNode {
  const text = useText();
  const { state, tick, lastTick, playing, setPlaying, seek, speed, setSpeed, startScrubbing } = playback;
  const tickRate = state?.tickRate ?? 1;
  const range = useRangeInput(tick, seek);
  const time = `${formatTime(text, range.value / tickRate)} / ${formatTime(text, lastTick / tickRate)}`;

  function onKeyDown(event: KeyboardEvent): void {
    const seconds = ARROW_SECONDS[event.key];
    if ((!seconds && event.key !== ' ') || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (seconds) seek(Math.max(tick + Math.ceil(tickRate) * seconds, 0));
    else if (!event.repeat) setPlaying(!playing);
  }

  function onPointerDown(event: PointerEvent): void {
    range.onPointerDown(event);
    startScrubbing(event);
  }

  return (
    <div className="tk-field">
      <Button
        icon={playing ? PAUSE_ICON : PLAY_ICON}
        aria-label={text(playing ? 'pause' : 'play')}
        onClick={() => setPlaying(!playing)}
      />
      <span aria-hidden>{time}</span>
      <select
        {...NO_FORM}
        className="tk-button"
        aria-label={text('speed')}
        value={speed}
        onChange={({ target }) => setSpeed(+target.value)}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            ×{text.number(each, each < 1 ? 1 : 0)}
          </option>
        ))}
      </select>
      <input
        {...NO_FORM}
        type="range"
        max={lastTick}
        {...range}
        aria-label={text('position')}
        aria-valuetext={time}
        onKeyDown={onKeyDown}
        onPointerDown={onPointerDown}
      />
      {children}
    </div>
  );
}
