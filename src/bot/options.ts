// A bot's options, apart from the bot, so that a page can check them before it has fetched one.
import { fields, oneOf, throwInvalid, type Check } from '../engine/check.js';

/** The levels, lowest first. */
export const BOT_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

/** How well a bot plays to attack. */
export type BotLevel = (typeof BOT_LEVELS)[number];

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

const checkPace: Check<number> = (pace, name) =>
  typeof pace === 'number' && pace > 0 ? pace : throwInvalid(name, pace, 'a number above 0');

/** Checks a host's options for a bot. */
export const checkBotOptions = (options: unknown): BotOptions =>
  fields(options, 'options', {
    level: (level) => oneOf(BOT_LEVELS)(level, 'level'),
    piecesPerSecond: (pace) => checkPace(pace, 'piecesPerSecond'),
  });
