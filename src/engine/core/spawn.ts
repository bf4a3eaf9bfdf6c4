import { letterOf, NO_PIECE } from '../piece-kinds.js';
import type { RuleSet } from '../rules/rule-set.js';
import { draw } from './randomizer.js';
import { emptyField, fits } from './field.js';
import { ORIGIN, ROW, USUAL_WIDTH } from './grid.js';
import { finish, type GameData } from './game-data.js';

/** Ends the game by a top out, or empties the field in an endless mode. Returns whether play goes on. */
export function topOut(game: GameData): boolean {
  if (!game.goal.endless) {
    finish(game, 'toppedOut');
    return false;
  }
  emptyField(game.field);
  game.clearing = [];
  game.events?.push(['overflow', {}]);
  return true;
}

/** Where a kind spawns: as near to the middle as in the usual field, as far as keeps it inside. */
export function spawnPositionOf(ruleSet: RuleSet, kind: number, width: number): number {
  if (width === USUAL_WIDTH) return ORIGIN;
  const columns = ruleSet.shapes[kind][0].map((offset) => (ORIGIN + offset) % ROW);
  const centred = ruleSet.spawnsLeft ? 0 : Math.floor((width - USUAL_WIDTH) / 2);
  const leftmost = -Math.min(...columns);
  const rightmost = width - 1 - Math.max(...columns);
  return ORIGIN + Math.max(Math.min(centred, rightmost), leftmost);
}

function spawn(game: GameData, kind: number): void {
  const { ruleSet, field } = game;
  game.kind = kind;
  game.rotation = 0;
  game.shape = ruleSet.shapes[kind][0];
  game.position = spawnPositionOf(ruleSet, kind, field.width);
  game.falling = true;
  if (ruleSet.spawnsOverStack || fits(field, game.shape, game.position)) return;
  const goesOn = topOut(game);
  if (!goesOn && !ruleSet.showsLastPiece) game.falling = false;
}

function takeFromQueue({ queue, randomizer }: GameData): number {
  const kind = queue[0];
  for (let index = 1; index < queue.length; index++) queue[index - 1] = queue[index];
  queue[queue.length - 1] = draw(randomizer);
  return kind;
}

/** Spawns the next piece, which tops out if it does not fit. */
export function spawnNext(game: GameData): void {
  let kind = takeFromQueue(game);
  if (kind === NO_PIECE) {
    // A puzzle has used up its pieces, so the one in the hold is played last.
    kind = game.holdKind;
    game.holdKind = NO_PIECE;
  }
  spawn(game, kind);
}

/** Whether any piece is left to spawn. */
export const hasPiecesLeft = (game: GameData): boolean =>
  game.queue[0] !== NO_PIECE || game.holdKind !== NO_PIECE;

/** Whether the rules have a hold that may be used now. */
export const canHold = (game: GameData): boolean =>
  game.setup.rules.hold && !game.holdUsed && hasPiecesLeft(game);

/** Puts the piece in the hold, if allowed, and spawns the one that was there or the next. */
export function swapHold(game: GameData): boolean {
  if (!canHold(game)) return false;
  const released = game.holdKind;
  game.holdKind = game.kind;
  game.holdUsed = true;
  game.events?.push(['hold', { type: letterOf(game.kind) }]);
  if (released === NO_PIECE) spawnNext(game);
  else spawn(game, released);
  return true;
}
