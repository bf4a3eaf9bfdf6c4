'use client';

import { useMemo, type ReactNode } from 'react';
import { oneOf } from '../engine/check.js';
import type { GameOverEvent, Status } from '../engine/types.js';
import { useKit } from '../hooks/context.js';
import { useOverview } from '../hooks/use-overview.js';
import type { GameResult } from '../hooks/use-results.js';
import { storeFrom } from '../store/game-store.js';
import { Cover } from './shared/Cover.js';
import { numberToShow } from './shared/lenient.js';
import { part, useShown, type DivProps } from './shared/part.js';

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

const checkStatus = oneOf<Status>(['ready', 'playing', 'paused', 'over']);
const checkOutcome = oneOf(['toppedOut', 'completed', 'timeUp', 'outOfPieces']);

/** The start, pause and last screens, and the countdown. It covers its nearest positioned ancestor, and is hidden in play. */
export const Overlay = part<OverlayProps>(
  'Overlay',
  function Overlay({ status: givenStatus, result: givenResult, ...rest }, ref) {
    const kit = useKit();
    const status = checkStatus(
      useShown(['Overlay', 'status'], givenStatus, (game) => game.status),
      'status',
    );
    // The screens ask a game for what they show, so without one they get one that nobody plays.
    const store = useMemo(() => kit.store ?? storeFrom({ seed: 0 }), [kit.store]);
    const stats = useOverview(store, (game) => status === 'over' && game.stats);
    const shownResult =
      status === 'over' && givenResult
        ? ({
            ...{ lines: 0, level: 0, stats, seed: 0, replay: '', rank: null, isBest: false },
            outcome: checkOutcome(givenResult.outcome, 'result.outcome'),
            score: numberToShow('result.score', givenResult.score),
            seconds: numberToShow('result.seconds', givenResult.seconds ?? 0, 0),
          } as GameResult)
        : undefined;

    return <Cover {...rest} store={store} status={givenStatus} shownResult={shownResult} ref={ref} />;
  },
);
