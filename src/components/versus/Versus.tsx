'use client';

import { useState, type ReactNode } from 'react';
import { integer } from '../../engine/check.js';
import { resolveMatchOptions } from '../../engine/match/round.js';
import { useBrowserLayoutEffect, useByValue } from '../../hooks/react-helpers.js';
import { useStoreChange } from '../../hooks/use-game.js';
import { useMounted } from '../../hooks/use-mounted.js';
import { isLive } from '../../input/controls.js';
import { focus } from '../../input/dom.js';
import { attachPresence } from '../../input/presence.js';
import { markPlayed } from '../../input/touch.js';
import { deskOf } from '../../store/match/desk.js';
import { createMatchStore } from '../../store/match/match-store.js';
import { resolvePlayers, type Player } from '../../store/match/players.js';
import type { MatchResult } from '../../store/match/types.js';
import type { GameRootProps } from '../GameRoot.js';
import { part } from '../shared/part.js';
import { ToolbarView } from '../shared/ToolbarView.js';
import { useElement } from '../../hooks/use-element.js';
import { Arena } from './Arena.js';
import { useMatch } from './context.js';
import { MatchMenu } from './MatchMenu.js';
import { MatchRoot, type MatchProps } from './MatchRoot.js';
import { MatchScreen } from './screens.js';

/** The props of `Versus`. Its children go under the match. */
export interface VersusProps
  extends MatchProps, Pick<GameRootProps, 'rules' | 'seed' | 'startLevel' | 'autoStart'> {
  /** Two to four seats, each `'human'`, a bot's level, or `{ name, level, keys }`. Without it, the start screen asks. */
  players?: readonly Player[] | undefined;
  /**
   * The rounds that win the match.
   * @default 2
   */
  wins?: number | undefined;
  /**
   * Seconds to count down before a round starts or goes on.
   * @default 3
   */
  countdown?: number | undefined;
  /** The match has been won. */
  onMatchOver?: ((result: MatchResult) => void) | undefined;
}

const FIRST_PLAYERS: readonly Player[] = ['human', 'easy'];

const MatchToolbar = (): ReactNode => <ToolbarView playing={useMatch(isLive)} />;

/** A whole match that fits its container: against bots, against friends at the same screen, or both. */
export const Versus = part<VersusProps>('Versus', function Versus(props, ref) {
  const {
    players,
    wins = 2,
    countdown = 3,
    rules,
    seed,
    startLevel,
    autoStart,
    onMatchOver,
    ...rest
  } = props;
  const element = useElement(ref);
  const [picked, setPicked] = useState(FIRST_PLAYERS);
  resolveMatchOptions({ rules, seed, startLevel });
  const config = useByValue({
    players: resolvePlayers(players === undefined ? picked : players),
    wins: integer(1, 99)(wins, 'wins'),
    countdown: integer(0, 60)(countdown, 'countdown'),
    ...{ rules, seed, startLevel },
  });
  const [match] = useState(() => createMatchStore(config));
  const root = useMounted(element);

  useStoreChange(match, ({ result }, before) => result && result !== before.result && onMatchOver?.(result));
  useBrowserLayoutEffect(() => match.configure(config), [match, config]);
  useBrowserLayoutEffect(
    () => root && attachPresence(root, deskOf(match, 0), match.timekeeper),
    [match, root],
  );
  useBrowserLayoutEffect(() => {
    if (autoStart && match.getState().status === 'ready') match.play();
  }, [match, autoStart]);

  function play(): void {
    focus(root);
    if (root) markPlayed(root);
    match.play();
  }

  const scene = (
    <>
      <Arena toolbar={<MatchToolbar />} />
      <MatchMenu>
        <MatchScreen
          play={play}
          reset={match.reset}
          setPlayers={players === undefined ? setPicked : undefined}
        />
      </MatchMenu>
    </>
  );
  return <MatchRoot {...rest} match={match} element={element} scene={scene} />;
});
