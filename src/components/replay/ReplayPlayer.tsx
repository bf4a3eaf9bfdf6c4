'use client';

import { useText } from '../../react/use-text.js';
import { OverrideContext } from '../../react/OverrideContext.js';
import { HoldPiece } from '../panels/HoldPiece.js';
import { Lines } from '../panels/Lines.js';
import { NextPiece } from '../panels/NextPiece.js';
import { Score } from '../panels/Score.js';
import { Board } from '../board/Board.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';
import { PlaybackBar, usePlaybackBar } from './PlaybackBar.js';

/** The props of `ReplayPlayer`. */
export interface ReplayPlayerProps extends DivProps {
  /** A string from `getReplay` or `onGameOver`. One that cannot be played shows a message instead. */
  replay: string;
  /** Plays at once. A change of it plays or pauses. */
  autoPlay?: boolean | undefined;
}

/** Shows a replay, with play, pause, speed and a seek bar. It needs no game. */
export const ReplayPlayer = part<ReplayPlayerProps>(
  'ReplayPlayer',
  function ReplayPlayer({ replay, autoPlay, children, ...rest }, ref) {
    const text = useText();
    const outer = useOuterProps('tk-replay-player', rest);
    const playback = usePlaybackBar(replay, !!autoPlay);
    const { state, seeking } = playback;
    if (!state)
      return (
        <div role="alert" {...outer} ref={ref}>
          {text('badReplay')}
        </div>
      );

    const { rules } = state;

    return (
      <div
        role="group"
        aria-label={text('replay')}
        aria-busy={seeking}

        {...outer}
        ref={ref}
      >
        <OverrideContext themed>
          <Board board={state.board} piece={state.piece} ghost={state.ghost} clearing={state.clearing} />
          <div className="tk-group">
            <Score value={state.score} />
            <Lines value={state.lines} />
            {rules.hold && <HoldPiece piece={state.hold} rules={rules.extends} />}
            {rules.previews > 0 && <NextPiece pieces={state.next} count={1} rules={rules.extends} />}
          </div>
        </OverrideContext>
        <PlaybackBar playback={playback} />
        {children}
      </div>
    );
  },
);
