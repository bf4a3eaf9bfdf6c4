import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Bot } from '../../bot/bot.js';
import type { GameState } from '../../engine/types.js';
import { useGame } from '../../hooks/use-game.js';
import { useMessages } from '../../hooks/use-messages.js';
import { report } from '../../report.js';
import { createGameStore } from '../../store/create-game-store.js';
import type { GameStore } from '../../store/session/types.js';
import { whileVisible } from '../shared/while-visible.js';

type BotModule = typeof import('../../bot/create-bot.js');

interface DemoProps {
  /** Gets the store that the demo plays on, and undefined when the demo ends. */
  onStore: (store: GameStore | undefined) => void;
}

const PIECES_PER_SECOND = 1.5;
const STEPS_PER_SECOND = 20;

/** Lets a bot play, until the returned function is called. */
function play(store: GameStore, bot: Bot): () => void {
  const timer = setInterval(() => {
    const { status, tickRate, actions } = store.getState();
    if (status === 'playing') bot.tick(Math.round(tickRate / STEPS_PER_SECOND));
    else actions.restart();
  }, 1000 / STEPS_PER_SECOND);
  return () => clearInterval(timer);
}

function PlayingDemo({
  rules,
  mode,
  onStore,
  createBot,
}: DemoProps & BotModule & Pick<GameState, 'rules' | 'mode'>): ReactNode {
  const words = useMessages();
  const button = useRef<HTMLButtonElement>(null);
  const [paused, setPaused] = useState(false);
  // A store of its own, which no callback, storage or sound is attached to. It gives away neither
  // the seed's pieces nor a puzzle's solution.
  const store = useMemo(
    () => createGameStore({ rules, mode: mode.type === 'puzzle' || mode.type === 'versus' ? 'zen' : mode }),
    [rules, mode],
  );

  useLayoutEffect(() => {
    onStore(store);
    return () => onStore(undefined);
  }, [store, onStore]);
  useEffect(() => {
    const game = button.current?.closest('.tk-root');
    const bot = createBot(store, { piecesPerSecond: PIECES_PER_SECOND });
    return game && !paused ? whileVisible(game, () => play(store, bot)) : undefined;
  }, [store, paused, createBot]);

  return (
    <button type="button" className="tk-button tk-minor" ref={button} onClick={() => setPaused(!paused)}>
      {paused ? words.playDemo : words.pauseDemo}
    </button>
  );
}

/** Plays a game of its own while the real one is ready. It renders the button that pauses it. */
export function Demo({ onStore }: DemoProps): ReactNode {
  const game = useGame(({ status, rules, mode }) => status === 'ready' && { rules, mode });
  const [bot, setBot] = useState<BotModule>();
  useEffect(() => void import('../../bot/create-bot.js').then(setBot, report), []);
  return game && bot && <PlayingDemo {...game} createBot={bot.createBot} onStore={onStore} />;
}
