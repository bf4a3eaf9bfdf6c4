import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { createSurvivor } from '../../bot/survivor.js';
import { createGameStore, useGame, useMessages, type GameState, type GameStore } from '../../index.js';

interface DemoProps {
  /** Gets the store that the demo plays on, and undefined when the demo ends. */
  onStore: (store: GameStore | undefined) => void;
}

const PIECES_PER_SECOND = 1.5;
const STEPS_PER_SECOND = 20;

/** Lets a bot play while `element` is on screen, in a visible tab, for someone who does not mind motion. */
function playWhileSeen(store: GameStore, element: Element): () => void {
  const page = element.ownerDocument;
  const stillness = page.defaultView?.matchMedia?.('(prefers-reduced-motion: reduce)');
  const bot = createSurvivor(store, PIECES_PER_SECOND);
  let onScreen = typeof IntersectionObserver === 'undefined';
  let timer: ReturnType<typeof setInterval> | undefined;

  function step(): void {
    const { status, tickRate, actions } = store.getState();
    if (status === 'playing') bot.tick(Math.round(tickRate / STEPS_PER_SECOND));
    else actions.restart();
  }

  function update(): void {
    clearInterval(timer);
    if (onScreen && page.visibilityState !== 'hidden' && !stillness?.matches)
      timer = setInterval(step, 1000 / STEPS_PER_SECOND);
  }

  const observer = onScreen
    ? undefined
    : new IntersectionObserver((entries) => {
        onScreen = entries[entries.length - 1].isIntersecting;
        update();
      });
  observer?.observe(element);
  stillness?.addEventListener('change', update);
  page.addEventListener('visibilitychange', update);
  update();
  return () => {
    observer?.disconnect();
    stillness?.removeEventListener('change', update);
    page.removeEventListener('visibilitychange', update);
    clearInterval(timer);
  };
}

function PlayingDemo({ rules, mode, onStore }: DemoProps & Pick<GameState, 'rules' | 'mode'>): ReactNode {
  const words = useMessages();
  const button = useRef<HTMLButtonElement>(null);
  const [paused, setPaused] = useState(false);
  // A store of its own, which no callback, storage or sound is attached to. It gives away neither
  // the seed's pieces nor a puzzle's solution.
  const store = useMemo(
    () => createGameStore({ rules, mode: mode.type === 'puzzle' ? 'zen' : mode }),
    [rules, mode],
  );

  useLayoutEffect(() => {
    onStore(store);
    return () => onStore(undefined);
  }, [store, onStore]);
  useEffect(() => {
    const game = button.current?.closest('.tk-root');
    return game && !paused ? playWhileSeen(store, game) : undefined;
  }, [store, paused]);

  return (
    <button type="button" className="tk-button tk-minor" ref={button} onClick={() => setPaused(!paused)}>
      {paused ? words.playDemo : words.pauseDemo}
    </button>
  );
}

/** Plays a game of its own while the real one is ready. It renders the button that pauses it. */
export function Demo({ onStore }: DemoProps): ReactNode {
  const game = useGame(({ status, rules, mode }) => status === 'ready' && { rules, mode });
  return game && <PlayingDemo {...game} onStore={onStore} />;
}
