import { oneOf, record, throwInvalid } from '../engine/check.js';
import { botOf, type Bot, type Playable } from './bot.js';
import { canAttack, createAttacker } from './strategies/attack/attacker.js';
import { LEVELS, type BotLevel } from './strategies/attack/levels.js';
import { survivor } from './strategies/survive/survivor.js';

/** How a bot plays. */
export interface BotOptions {
  /** Makes it play to attack, this well. Without one, it plays to survive. */
  level?: BotLevel | undefined;
  /**
   * The pace that it aims for; with a `level`, that level's by default. `Infinity` is as fast as the rules allow, up
   * to one piece a tick.
   * @default 2
   */
  piecesPerSecond?: number | undefined;
}

/**
 * Makes a bot for a game or a game store. It uses only `press`, `release` and `tick`, and sees only
 * what a player sees, so its games are ordinary replays.
 */
export function createBot(playable: Playable, options: BotOptions = {}): Bot {
  const { level, piecesPerSecond: asked } = record(options, 'options', ['level', 'piecesPerSecond']);
  const settings =
    level === undefined ? level : LEVELS[oneOf(Object.keys(LEVELS) as BotLevel[])(level, 'level')];
  const piecesPerSecond = asked === undefined ? (settings?.piecesPerSecond ?? 2) : asked;
  if (typeof piecesPerSecond !== 'number' || !(piecesPerSecond > 0))
    throwInvalid('piecesPerSecond', piecesPerSecond, 'a number above 0');

  return botOf(
    playable,
    (game) => (settings && canAttack(game) ? createAttacker(settings) : survivor),
    piecesPerSecond,
  );
}
