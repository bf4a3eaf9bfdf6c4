import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { formatTime } from '../../locales/format.js';
import { useText } from '../../react/use-text.js';
import { Button, PAUSE_ICON, PLAY_ICON } from '../controls/Button.js';
import { NO_FORM } from '../controls/no-form.js';
import { useRangeInput } from '../controls/use-range-input.js';
import type { Playback } from './use-playback.js';

interface PlaybackBarProps extends Playback {
  lastTick: number;
  tickRate: number;
  speed: number;
  setSpeed: (speed: number) => void;
  /** Goes to the next lock, or the one before. */
  step: (direction: 1 | -1) => void;
  startScrubbing: (event: PointerEvent) => void;
}

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seconds that an arrow key seeks by: the slider's own step, one tick, would take all day. */
const ARROW_SECONDS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const STEP_KEYS: Record<string, 1 | -1> = { Comma: -1, PageUp: -1, Period: 1, PageDown: 1 };
const BACK_ICON = 'M7 6v12M18 6l-7 6 7 6z';
const FORWARD_ICON = 'M17 6v12M6 6l7 6-7 6z';

/** Play, pause, steps by piece, speed and a seek bar. */
export function PlaybackBar(props: PlaybackBarProps): ReactNode {
  const { tick, lastTick, tickRate, isPlaying, setPlaying, seek, step, speed, setSpeed, startScrubbing } =
    props;
  const text = useText();
  const range = useRangeInput(tick, seek);
  const time = `${formatTime(text, range.value / tickRate)} / ${formatTime(text, lastTick / tickRate)}`;

  function onKeyDown(event: KeyboardEvent): void {
    const isOnSlider = (event.target as Element).matches('input');
    const seconds = ARROW_SECONDS[event.key];
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    if (STEP_KEYS[event.code]) step(STEP_KEYS[event.code]);
    else if (isOnSlider && seconds) seek(tick + Math.ceil(tickRate) * seconds);
    else if (!isOnSlider || event.key !== ' ') return;
    else if (!event.repeat) setPlaying(!isPlaying);
    event.preventDefault();
  }

  function onPointerDown(event: PointerEvent): void {
    range.onPointerDown(event);
    startScrubbing(event);
  }

  // The steps are never disabled, as the one that has just reached the end would lose the focus.
  const stepButton = (direction: 1 | -1, name: 'previousPiece' | 'nextPiece', key: string): ReactNode => (
    <Button
      icon={direction < 0 ? BACK_ICON : FORWARD_ICON}
      aria-label={text(name)}
      aria-keyshortcuts={key}
      title={`${text(name)} (${key})`}
      aria-disabled={tick === (direction < 0 ? 0 : lastTick)}
      onClick={() => step(direction)}
    />
  );

  return (
    <div className="tk-field tk-playback-bar" onKeyDown={onKeyDown}>
      <div className="tk-actions">
        {stepButton(-1, 'previousPiece', ',')}
        <Button
          icon={isPlaying ? PAUSE_ICON : PLAY_ICON}
          aria-label={text(isPlaying ? 'pause' : 'play')}
          onClick={() => setPlaying(!isPlaying)}
        />
        {stepButton(1, 'nextPiece', '.')}
      </div>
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
        onPointerDown={onPointerDown}
      />
    </div>
  );
}
