import { emptyField, fits } from './field.js';
import { letterOf } from './notation.js';
import { finish, type Play } from './play.js';

/** The stack has reached the top. Returns whether play goes on, on an emptied field. */
export function topOut(play: Play): boolean {
  if (play.goal.endless) {
    emptyField(play.field);
    play.clearing = [];
  } else finish(play, 'toppedOut');
  return !play.outcome;
}

function spawn(play: Play, kind: number, mayOverlap: boolean): void {
  play.kind = kind;
  play.turn = 0;
  play.shape = play.ruleSet.shapes[kind][0];
  play.spot = play.spawnSpots[kind];
  play.falling =
    mayOverlap || fits(play.field, play.shape, play.spot) || topOut(play) || !!play.ruleSet.showsLastPiece;
}

/** Spawns the next piece, which tops out if it does not fit, unless it `mayOverlap`. */
export function dealNext(play: Play, mayOverlap = false): void {
  const { queue } = play;
  let kind = queue[0];
  for (let index = 1; index < queue.length; index++) queue[index - 1] = queue[index];
  queue[queue.length - 1] = play.draw();
  if (kind < 0) {
    // A puzzle has dealt all of its pieces, so the held one is played last.
    kind = play.holdKind;
    play.holdKind = -1;
  }
  spawn(play, kind, mayOverlap);
}

/** Whether any piece is left to spawn. */
export const hasPiecesLeft = (play: Play): boolean => play.queue[0] >= 0 || play.holdKind >= 0;

/** Whether the rules have a hold that may be used now. */
export const canHold = (play: Play): boolean =>
  play.setup.rules.hold && !play.holdUsed && hasPiecesLeft(play);

/** Puts the piece in the hold, if allowed, and spawns the one that was there or the next. */
export function swapHold(play: Play, mayOverlap = false): boolean {
  if (!canHold(play)) return false;
  const released = play.holdKind;
  play.holdKind = play.kind;
  play.holdUsed = true;
  play.events?.push(['hold', { type: letterOf(play.kind) }]);
  if (released < 0) dealNext(play, mayOverlap);
  else spawn(play, released, mayOverlap);
  return true;
}
