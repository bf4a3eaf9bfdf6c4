import type { ReactNode } from 'react';
import { oneOf } from '../engine/check.js';
import { isRace } from '../engine/core/goal.js';
import type { GameOverEvent, Mode, Status } from '../engine/types.js';
import { useKit } from '../hooks/context.js';
import { useOverview } from '../hooks/use-overview.js';
import { useText } from '../hooks/use-text.js';
import type { MessageKey } from '../locales/messages.js';
import type { Overview } from '../store/overview.js';
import { Button, focusGame } from './shared/Button.js';
import { describeGoal, formatTime } from './shared/format.js';
import { numberToShow } from './shared/lenient.js';
import { part, useOuterProps, useShown, type DivProps } from './shared/part.js';
import { Slots } from './shared/Preview.js';

/** The props of `Overlay`. Its children go under the buttons. */
export interface OverlayProps extends DivProps {
  /** A screen to show instead of the game's. */
  status?: Status | undefined;
  /** The result to show on the `over` screen instead of the game's. */
  result?: Pick<GameOverEvent, 'outcome' | 'score' | 'seconds'> | undefined;
}

type Result = NonNullable<OverlayProps['result']>;

const checkStatus = /* @__PURE__ */ oneOf<Status>(['ready', 'playing', 'paused', 'over']);
const checkOutcome = /* @__PURE__ */ oneOf(['toppedOut', 'completed', 'timeUp', 'outOfPieces']);

const MAIN_BUTTON = { ready: 'start', paused: 'resume', over: 'playAgain' } as const;

const resultOf = ({ outcome, score, seconds }: Overview): Result | undefined =>
  outcome ? { outcome, score, seconds } : undefined;

function Ending({ result, mode }: { result: Result; mode?: Mode }): ReactNode {
  const text = useText();
  const outcome = checkOutcome(result.outcome, 'result.outcome');
  const score = numberToShow('result.score', result.score);
  if (useKit().theme === 'console' && outcome === 'toppedOut') {
    return <div className="tk-title">{text('consoleGameOver') + score}</div>;
  }
  const timed = outcome === 'completed' && mode && isRace(mode);
  return (
    <>
      <div className="tk-title">{text(outcome)}</div>
      <div className="tk-result">
        <span className="tk-label">{timed ? text('time') : text('score')}</span>{' '}
        {timed ? formatTime(text, numberToShow('result.seconds', result.seconds, 0), 2) : text.number(score)}
      </div>
    </>
  );
}

/** The start, pause and last screens. It covers its nearest positioned ancestor, and is hidden in play. */
export const Overlay = /* @__PURE__ */ part<OverlayProps>(
  'Overlay',
  function Overlay({ status: given, result: givenResult, children, ...rest }, ref) {
    const text = useText();
    const { store, root } = useKit();
    const status = checkStatus(
      useShown(['Overlay', 'status'], given, (state) => state.status),
      'status',
    );
    const mode = useOverview(store, (state) => state.mode);
    const gameResult = useOverview(store, resultOf);
    const result = status === 'over' ? (givenResult ?? gameResult) : undefined;
    const goal = status === 'ready' && mode && describeGoal(text, mode);

    const button = (label: MessageKey, action: () => void, className?: string): ReactNode => (
      <Button
        className={className}
        disabled={root?.paused}
        onClick={({ currentTarget }) => {
          focusGame(currentTarget);
          action();
        }}
      >
        {text(label)}
      </Button>
    );

    return (
      <div
        data-status={status}
        data-outcome={result?.outcome}
        hidden={status === 'playing'}
        {...useOuterProps('tk-overlay', rest)}
        ref={ref}
      >
        {status !== 'playing' && (
          <div className="tk-card">
            {status === 'ready' && (
              <div className="tk-parade" aria-hidden>
                <Slots rules="guideline" pieces="JTOS" count={4} />
              </div>
            )}
            {result ? (
              <Ending result={result} mode={mode} />
            ) : (
              <div className="tk-title">
                {text(status === 'ready' ? 'game' : status === 'over' ? 'toppedOut' : status)}
              </div>
            )}
            {goal && <div>{goal}</div>}
            <div className="tk-actions">
              {button(MAIN_BUTTON[status], () => store?.getState().actions.play(), 'tk-primary')}
              {status === 'paused' && button('restart', () => store?.getState().actions.restart())}
            </div>
            {children}
          </div>
        )}
      </div>
    );
  },
);
