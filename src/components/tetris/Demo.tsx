import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { createBot } from '../../bot/index.js';
import type { Setup } from '../../engine/options/setup.js';
import { useStore } from '../../hooks/context.js';
import { useBrowserLayoutEffect } from '../../hooks/react-helpers.js';
import { useOverview } from '../../hooks/use-overview.js';
import { useText } from '../../hooks/use-text.js';
import { listen, stopAll, windowOf, type Stop } from '../../input/dom.js';
import { createGameStore } from '../../store/game-store.js';
import type { GameStore } from '../../store/types.js';
import { Button } from '../shared/Button.js';

interface DemoProps {
  /** Gets the store that the demo plays on, and undefined when the demo ends. */
  onStore: (store: GameStore | undefined) => void;
}

const PIECES_PER_SECOND = 1.5;
const STEPS_PER_SECOND = 20;

/** Lets a bot play while `element` is on screen, in a visible tab, for someone who does not mind motion. */
function playWhileSeen(store: GameStore, element: Element): Stop {
  const view = windowOf(element);
  const stillness = view.matchMedia?.('(prefers-reduced-motion: reduce)');
  const bot = createBot(store, { piecesPerSecond: PIECES_PER_SECOND });
  let onScreen = typeof IntersectionObserver === 'undefined';
  let timer: ReturnType<typeof setInterval> | undefined;

  function step(): void {
    const { status, tickRate, actions } = store.getState();
    if (status === 'playing') bot.tick(Math.round(tickRate / STEPS_PER_SECOND));
    else actions.restart();
  }

  function update(): void {
    clearInterval(timer);
    if (onScreen && view.document.visibilityState !== 'hidden' && !stillness?.matches)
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
  update();
  return stopAll(listen(view.document, 'visibilitychange', update), () => {
    observer?.disconnect();
    stillness?.removeEventListener('change', update);
    clearInterval(timer);
  });
}

function PlayingDemo({ setup, onStore }: DemoProps & { setup: Setup }): ReactNode {
  const text = useText();
  const marker = useRef<HTMLSpanElement>(null);
  const [paused, setPaused] = useState(false);
  // A store of its own, which no callback, storage or sound is attached to. It gives away neither
  // the seed's pieces nor a puzzle's solution.
  const store = useMemo(
    () => createGameStore({ rules: setup.rules, mode: setup.mode.type === 'puzzle' ? 'zen' : setup.mode }),
    [setup],
  );

  useBrowserLayoutEffect(() => {
    onStore(store);
    return () => onStore(undefined);
  }, [store, onStore]);
  useEffect(() => {
    const game = marker.current?.closest('.tk-root');
    return game && !paused ? playWhileSeen(store, game) : undefined;
  }, [store, paused]);

  return (
    <Button onClick={() => setPaused(!paused)}>
      <span ref={marker}>{text(paused ? 'playDemo' : 'pauseDemo')}</span>
    </Button>
  );
}

/** Plays a game of its own while the real one is ready. It renders the button that pauses it. */
export function Demo({ onStore }: DemoProps): ReactNode {
  const store = useStore('<Tetris>');
  const setup = useOverview(store, (overview) => overview.status === 'ready' && overview.setup);
  return setup && <PlayingDemo setup={setup} onStore={onStore} />;
}
