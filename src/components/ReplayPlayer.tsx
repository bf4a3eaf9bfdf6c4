import { useState, type KeyboardEvent } from 'react';
import { formatTime } from '../hooks/format.js';
import { usePlayback } from '../hooks/use-playback.js';
import { usePointerDown } from '../hooks/use-pointer-down.js';
import { useSheetText } from '../hooks/use-sheet-text.js';
import { Board } from './Board.js';
import { KitProvider } from './GameProvider.js';
import { HoldPiece } from './HoldPiece.js';
import { Lines } from './Lines.js';
import { NextPiece } from './NextPiece.js';
import { Score } from './Score.js';
import { Button, PAUSE_ICON, PLAY_ICON } from './shared/Button.js';
import { NO_FORM } from './shared/no-form.js';
import { part, useOuterProps, type DivProps } from './shared/part.js';

/** The props of `ReplayPlayer`. */
export interface ReplayPlayerProps extends DivProps {
  /** A string from `getReplay` or `onGameOver`. One that cannot be played shows a message instead. */
  replay: string;
  /** Plays at once. A change of it plays or pauses. */
  autoPlay?: boolean | undefined;
}

const SPEEDS = [0.5, 1, 2, 4, 8];
/** The seconds that an arrow key seeks by: the slider's own step, one tick, would take all day. */
const ARROW_SECONDS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Shows a replay, with play, pause, speed and a seek bar. It needs no game. */
export const ReplayPlayer = /* @__PURE__ */ part<ReplayPlayerProps>(
  'ReplayPlayer',
  function ReplayPlayer({ replay, autoPlay, children, ...rest }, ref) {
    const text = useSheetText();
    const outer = useOuterProps('tk-replay-player', rest);
    const [speed, setSpeed] = useState(1);
    const [scrubbing, startScrubbing] = usePointerDown();
    const { state, tick, lastTick, seeking, playing, setPlaying, seek } = usePlayback(
      replay,
      scrubbing ? 0 : speed,
      !!autoPlay,
    );
    if (!state)
      return (
        <div role="alert" {...outer} ref={ref}>
          {text('badReplay')}
        </div>
      );

    const { rules, tickRate } = state;
    const time = `${formatTime(text, tick / tickRate)} / ${formatTime(text, lastTick / tickRate)}`;

    function onKeyDown(event: KeyboardEvent): void {
      const seconds = ARROW_SECONDS[event.key];
      if (!seconds || event.altKey || event.metaKey) return;
      event.preventDefault();
      seek(Math.max(tick + Math.ceil(tickRate) * seconds, 0));
    }

    return (
      <div
        role="group"
        aria-label={text('replay')}
        aria-busy={seeking}

        {...outer}
        ref={ref}
      >
        <KitProvider themed>
          <Board board={state.board} piece={state.piece} ghost={state.ghost} clearing={state.clearing} />
          <div className="tk-group">
            <Score value={state.score} />
            <Lines value={state.lines} />
            {rules.hold && <HoldPiece piece={state.hold} rules={rules.extends} />}
            {rules.previews > 0 && <NextPiece pieces={state.next} count={1} rules={rules.extends} />}
          </div>
        </KitProvider>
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
            value={tick}
            aria-label={text('position')}
            aria-valuetext={time}
            onKeyDown={onKeyDown}
            onPointerDown={startScrubbing}
            onChange={({ target }) => seek(+target.value)}
          />
        </div>
        {children}
      </div>
    );
  },
);
