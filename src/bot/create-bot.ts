import { oneOf, record, throwInvalid } from '../engine/check.js';
import { createAttacker } from './attack/attacker.js';
import { MAX_HEIGHT } from './attack/columns.js';
import { SKILLS, type BotLevel } from './attack/levels.js';
import { drive, type Bot, type Playable } from './drive.js';
import { createPilot } from './pilot.js';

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
  const skill =
    level === undefined ? level : SKILLS[oneOf(Object.keys(SKILLS) as BotLevel[])(level, 'level')];
  const piecesPerSecond = asked === undefined ? (skill?.piecesPerSecond ?? 2) : asked;
  if (typeof piecesPerSecond !== 'number' || !(piecesPerSecond > 0))
    throwInvalid('piecesPerSecond', piecesPerSecond, 'a number above 0');

  return drive(playable, (seat, game) =>
    skill && game.ruleSet.modern && game.setup.rules.height <= MAX_HEIGHT
      ? createAttacker(seat, game, { ...skill, piecesPerSecond })
      : createPilot(seat, game, piecesPerSecond),
  );
}
