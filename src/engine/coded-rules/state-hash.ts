import { readRows } from '../core/field.js';
import type { GameData } from '../core/game-data.js';
import { hash } from '../random.js';
import type { CodedTimers } from './timers.js';

/** A hash of all that hooks can change. Stored replays end with it, so it can never change itself. */
export function stateHashOf(game: GameData): number {
  const { field, score, lines, level, stats, outcome, custom, gravity } = game;
  const { scheduled, randomCounter } = game.timers as CodedTimers;
  const stack = readRows(field, field.top).join('').replace(/^\.+/, '');
  const timers = scheduled.map(({ name, tick }) => [name, tick]);
  const parts = [stack, score, lines, level, stats.pieces, outcome, custom, gravity, timers, randomCounter];
  return hash(JSON.stringify(parts)) >>> 0;
}
