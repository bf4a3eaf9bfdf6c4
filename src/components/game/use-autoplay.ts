import { useEffect, useMemo, useState, type RefObject } from 'react';
import type { Bot } from '../../bot/bot.js';
import { checkBotOptions, type BotLevel } from '../../bot/options.js';
import type { GameOptions } from '../../engine/types.js';
import { useDefinedProps } from '../../react/stable-values.js';
import { report } from '../../report.js';
import { createGameStore } from '../../store/create-game-store.js';
import type { GameStore } from '../../store/session/types.js';
import { whileVisible } from '../shared/while-visible.js';

/** How a game that plays itself is played. */
export interface AutoplayOptions {
  /** Makes the bot play to attack, this well. Without one, it plays to survive. */
  level?: BotLevel | undefined;
  /**
   * The pace that the bot aims for. With a `level`, it is that level's by default.
   * @default 1.5
   */
  piecesPerSecond?: number | undefined;
  /** Holds the game still. */
  paused?: boolean | undefined;
}

const PIECES_PER_SECOND = 1.5;
const STEPS_PER_SECOND = 20;
/** A still board has had about this many pieces for each of its columns. */
const STILL_PIECES_PER_COLUMN = 1.8;

/** Lets a bot play game after game, until the returned function is called. */
function play(store: GameStore, bot: Bot): () => void {
  const timer = setInterval(() => {
    const { status, tickRate, actions } = store.getState();
    if (status === 'playing') bot.tick(Math.round(tickRate / STEPS_PER_SECOND));
    else actions.restart();
    // A hook of coded rules has thrown, and would do so again and again.
    if (['ready', 'paused'].includes(store.getState().status)) clearInterval(timer);
  }, 1000 / STEPS_PER_SECOND);
  return () => clearInterval(timer);
}

/** Plays into the middle of a game at once, to a moment with a stack and a whole piece in view. */
function skipToMidGame(store: GameStore, bot: Bot): void {
  const { actions, rules, tickRate } = store.getState();
  const pieces = rules.width * STILL_PIECES_PER_COLUMN;
  function isGoodPicture(): boolean {
    const { stats, piece, clearing, board } = store.getState();
    const isInView = !!piece?.cells.every(([, y]) => y >= 0) && clearing.length === 0;
    return stats.pieces >= pieces && /[^.]/.test(board[board.length - 1]) && isInView;
  }
  actions.start();
  // Under some rules there is no such moment, so the search has an end.
  for (let left = 2 * pieces * tickRate; left > 0 && !isGoodPicture(); left--) bot.tick();
}

/** The store of a game that a bot plays while `element` is in view. Other options make another store. */
export function useAutoplay(
  element: RefObject<Element | null>,
  options: GameOptions,
  { level, piecesPerSecond = level ? undefined : PIECES_PER_SECOND, paused }: AutoplayOptions,
): GameStore {
  checkBotOptions({ level, piecesPerSecond });
  const defined = useDefinedProps(options);
  const store = useMemo(() => createGameStore(defined), [defined]);
  const [code, setCode] = useState<typeof import('../../bot/create-bot.js')>();

  useEffect(() => void import('../../bot/create-bot.js').then(setCode, report), []);
  useEffect(() => {
    if (!code || !element.current || paused) return;
    const bot = code.createBot(store, { level, piecesPerSecond });
    return whileVisible(
      element.current,
      () => play(store, bot),
      () => store.getState().status === 'ready' && skipToMidGame(store, bot),
    );
  }, [code, element, store, level, piecesPerSecond, paused]);
  return store;
}
