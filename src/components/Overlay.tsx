import type { ReactNode } from 'react';
import { isRace } from '../engine/modes.js';
import type { GameOverEvent, Mode, Status } from '../engine/types.js';
import { useKit } from '../hooks/context.js';
import { useStill } from '../hooks/use-internals.js';
import { useText } from '../hooks/use-text.js';
import { coreText } from '../locales/en/core.js';
import { partsText } from '../locales/en/parts.js';
import { internalsOf } from '../store/internals.js';
import type { GameStoreState } from '../store/types.js';
import { Button, focusGame } from './shared/Button.js';
import { describeGoal, formatTime } from './shared/format.js';
import { part, useOuterProps, useShown, type DivProps } from './shared/part.js';
import { Slots } from './shared/Preview.js';

type Result = Pick<GameOverEvent, 'outcome' | 'score' | 'seconds'>;

/** The props of `Overlay`. Its children go under the buttons. */
export interface OverlayProps extends DivProps {
  /** A screen to show instead of the game's. */
  status?: Status;
  /** The result to show on the `over` screen instead of the game's. */
  result?: Result;
}

const MAIN_BUTTON = { ready: 'start', paused: 'resume', over: 'playAgain' } as const;

const resultOf = ({ outcome, score, ticks, tickRate }: GameStoreState): Result | undefined =>
  outcome ? { outcome, score, seconds: ticks / tickRate } : undefined;

function Ending({ outcome, score, seconds, mode }: Result & { mode?: Mode }): ReactNode {
  const core = useText(coreText);
  const text = useText(partsText);
  if (useKit().theme === 'console' && outcome === 'toppedOut') {
    return <div className="tk-title">{text('consoleGameOver') + score}</div>;
  }
  const timed = outcome === 'completed' && mode && isRace(mode);
  return (
    <>
      <div className="tk-title">{core(outcome)}</div>
      <div className="tk-result">
        <span className="tk-label">{timed ? text('time') : core('score')}</span>{' '}
        {timed ? formatTime(text, seconds, 2) : text.number(score)}
      </div>
    </>
  );
}

/** The start, pause and last screens. It covers its nearest positioned ancestor, and is hidden in play. */
export const Overlay = /* @__PURE__ */ part<OverlayProps>(
  'Overlay',
  function Overlay({ status: given, result: givenResult, children, ...rest }, ref) {
    const core = useText(coreText);
    const text = useText(partsText);
    const { store, paused } = useKit();
    const status = useShown(['Overlay', 'status'], given, (state) => state.status);
    const mode = useStill(store, (state) => state.mode);
    const gameResult = useStill(store, resultOf);
    const result = status === 'over' ? (givenResult ?? gameResult) : undefined;
    const goal = status === 'ready' && mode && describeGoal(text, mode);

    const button = (label: keyof typeof partsText, action: () => void, className?: string): ReactNode => (
      <Button
        className={className}
        disabled={paused}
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
              <Ending {...result} mode={mode} />
            ) : (
              <div className="tk-title">
                {core(status === 'ready' ? 'game' : status === 'over' ? 'toppedOut' : status)}
              </div>
            )}
            {goal && <div>{goal}</div>}
            <div className="tk-actions">
              {button(MAIN_BUTTON[status], () => store && internalsOf(store).playOn(), 'tk-primary')}
              {status === 'paused' && button('restart', () => store?.getState().actions.restart())}
            </div>
            {children}
          </div>
        )}
      </div>
    );
  },
);
