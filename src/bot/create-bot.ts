import type { PlayerView } from '../engine/internals.js';
import { createStrategyBot, type Bot, type Playable } from './bot.js';
import { checkBotOptions, type BotOptions } from './options.js';
import { canAttack, createAttacker } from './strategies/attack/attacker.js';
import { LEVELS } from './strategies/attack/levels.js';
import { createOwnStrategy } from './strategies/own/own-strategy.js';
import type { Strategy } from './strategies/strategy.js';
import { survivor } from './strategies/survive/survivor.js';

/**
 * Makes a bot for a game or a game store. It uses only `press`, `release` and `tick`, and sees only
 * what a player sees, so its games are ordinary replays.
 */
export function createBot(playable: Playable, options: BotOptions = {}): Bot {
  const { level, choose, piecesPerSecond } = checkBotOptions(options);
  const settings = level && LEVELS[level];
  function strategyFor(game: PlayerView): Strategy {
    if (choose) return createOwnStrategy(choose, game);
    return settings && canAttack(game) ? createAttacker(settings) : survivor;
  }
  return createStrategyBot(playable, strategyFor, piecesPerSecond ?? settings?.piecesPerSecond ?? 2);
}
