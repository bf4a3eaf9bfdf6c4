import { useMemo, type ReactNode } from 'react';
import { oneOf } from '../engine/check.js';
import type { GameOverEvent, Status } from '../engine/types.js';
import { useKit } from '../hooks/context.js';
import { useOverview } from '../hooks/use-overview.js';
import type { GameResult } from '../hooks/use-results.js';
import { useText } from '../hooks/use-text.js';
import { createGameStore } from '../store/game-store.js';
import { KitProvider } from './GameProvider.js';
import { EndScreen } from './screens/EndScreen.js';
import { PauseScreen } from './screens/PauseScreen.js';
import { StartScreen } from './screens/StartScreen.js';
import { numberToShow } from './shared/lenient.js';
import { flag, part, useOuterProps, useShown, type DivProps } from './shared/part.js';

/** Elements to show instead of the default screens. Null shows none. */
export interface Screens {
  ready?: ReactNode;
  paused?: ReactNode;
  over?: ReactNode;
  /** What the High scores sheet holds, such as `<HighScores entries={data} />`. An `Overlay` has no sheets. */
  highScores?: ReactNode;
}

/** The props of `Overlay`. Its children go under each screen. */
export interface OverlayProps extends DivProps {
  /** A screen to show instead of the game's. */
  status?: Status | undefined;
  /** The result to show on the `over` screen instead of the game's. */
  result?: Pick<GameOverEvent, 'outcome' | 'score' | 'seconds'> | undefined;
  /** Elements to show instead of the default screens. Null shows none. */
  screens?: Omit<Screens, 'highScores'> | undefined;
}

const checkStatus = /* @__PURE__ */ oneOf<Status>(['ready', 'playing', 'paused', 'over']);
const checkOutcome = /* @__PURE__ */ oneOf(['toppedOut', 'completed', 'timeUp', 'outOfPieces']);

const DEFAULT_SCREENS = { ready: StartScreen, paused: PauseScreen, over: EndScreen };

/** The start, pause and last screens, and the countdown. It covers its nearest positioned ancestor, and is hidden in play. */
export const Overlay = /* @__PURE__ */ part<OverlayProps>(
  'Overlay',
  function Overlay({ status: givenStatus, result: givenResult, screens, hidden, children, ...rest }, ref) {
    const text = useText();
    const kit = useKit();
    const status = checkStatus(
      useShown(['Overlay', 'status'], givenStatus, (game) => game.status),
      'status',
    );
    // The screens ask a game for what they show, so without one they get one that nobody plays.
    const store = useMemo(() => kit.store ?? createGameStore({ seed: 0 }), [kit.store]);
    const game = useOverview(store, ({ countdown, ending, stats }) => ({
      countdown,
      ending,
      stats: status === 'over' && stats,
    }));
    const countdown = givenStatus ? null : game.countdown;

    const shownResult =
      status === 'over' && givenResult
        ? ({
            ...{ lines: 0, level: 0, stats: game.stats, seed: 0, replay: '', rank: null, isBest: false },
            outcome: checkOutcome(givenResult.outcome, 'result.outcome'),
            score: numberToShow('result.score', givenResult.score),
            seconds: numberToShow('result.seconds', givenResult.seconds ?? 0, 0),
          } as GameResult)
        : undefined;
    const result = status === 'over' ? (shownResult ?? game.ending?.result) : undefined;

    function currentScreen(): ReactNode {
      if (status === 'playing' || countdown) return null;
      if (screens?.[status] !== undefined) return screens[status];
      const Screen = DEFAULT_SCREENS[status];
      const isConsoleEnd = kit.theme === 'console' && result?.outcome === 'toppedOut';
      return <Screen title={isConsoleEnd ? text('consoleGameOver') + result.score : undefined} />;
    }
    const screen = currentScreen();

    return (
      <div
        data-status={status}
        data-outcome={result?.outcome}
        data-countdown={flag(countdown)}
        hidden={hidden ?? (!screen && !countdown)}
        {...useOuterProps('tk-overlay', rest)}
        ref={ref}
      >
        {countdown && (
          <div key={countdown} className="tk-countdown" aria-hidden>
            {text.number(countdown)}
          </div>
        )}
        {screen && (
          <div key={status} className="tk-card">
            <KitProvider store={store} shownResult={shownResult} themed>
              {screen}
            </KitProvider>
            {children}
          </div>
        )}
      </div>
    );
  },
);
