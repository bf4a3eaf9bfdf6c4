import { forwardRef, type ReactNode } from 'react';
import type { Status } from '../../engine/types.js';
import { useKit } from '../../hooks/context.js';
import { useOverview } from '../../hooks/use-overview.js';
import type { GameResult } from '../../hooks/use-results.js';
import { useText } from '../../hooks/use-text.js';
import type { GameStore } from '../../store/types.js';
import { KitProvider } from '../GameProvider.js';
import type { OverlayProps } from '../Overlay.js';
import { EndScreen } from '../screens/EndScreen.js';
import { PauseScreen } from '../screens/PauseScreen.js';
import { StartScreen } from '../screens/StartScreen.js';
import { flag, useOuterProps } from './part.js';

interface CoverProps extends Omit<OverlayProps, 'result' | 'status'> {
  store: GameStore;
  /** What to show instead of the game's own. */
  status?: Status;
  shownResult?: GameResult;
}

const DEFAULT_SCREENS = { ready: StartScreen, paused: PauseScreen, over: EndScreen };

/** The element of an `Overlay` or of a `Menu`'s screens: the card for the status, or the countdown. */
export const Cover = forwardRef<HTMLDivElement, CoverProps>(function Cover(
  { store, status: givenStatus, shownResult, screens, hidden, children, ...rest },
  ref,
) {
  const text = useText();
  const { theme } = useKit();
  const game = useOverview(store, ({ status, countdown, ending }) => ({ status, countdown, ending }));
  const status = givenStatus ?? game.status;
  const countdown = givenStatus ? null : game.countdown;
  const result = status === 'over' ? (shownResult ?? game.ending?.result) : undefined;

  function currentScreen(): ReactNode {
    if (status === 'playing' || countdown) return null;
    if (screens?.[status] !== undefined) return screens[status];
    const Screen = DEFAULT_SCREENS[status];
    const isConsoleEnd = theme === 'console' && result?.outcome === 'toppedOut';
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
});
