import { letterOf, NO_PIECE } from '../letters.js';
import type { RuleSet } from '../rules/rule-set.js';
import { draw } from './dealer.js';
import { emptyField, fits } from './field.js';
import { ORIGIN, ROW } from './grid.js';
import { finish, type Play } from './play.js';

/** The width of the field for which a rule set places its shapes. */
const USUAL_WIDTH = 10;

/** The stack has reached the top. Returns whether play goes on, on an emptied field. */
export function topOut(play: Play): boolean {
  if (!play.goal.endless) {
    finish(play, 'toppedOut');
    return false;
  }
  emptyField(play.field);
  play.clearing = [];
  play.events?.push(['overflow', {}]);
  return true;
}

/** Where a kind spawns: as near to the middle as in the usual field, as far as keeps it inside. */
export function spawnSpotOf(ruleSet: RuleSet, kind: number, width: number): number {
  if (width === USUAL_WIDTH) return ORIGIN;
  const columns = ruleSet.shapes[kind][0].map((offset) => (ORIGIN + offset) % ROW);
  const centred = ruleSet.spawnsLeft ? 0 : Math.floor((width - USUAL_WIDTH) / 2);
  const leftmost = -Math.min(...columns);
  const rightmost = width - 1 - Math.max(...columns);
  return ORIGIN + Math.max(Math.min(centred, rightmost), leftmost);
}

function spawn(play: Play, kind: number): void {
  const { ruleSet, field } = play;
  play.kind = kind;
  play.turn = 0;
  play.shape = ruleSet.shapes[kind][0];
  play.spot = spawnSpotOf(ruleSet, kind, field.width);
  play.falling = true;
  if (ruleSet.spawnsOverStack || fits(field, play.shape, play.spot)) return;
  const goesOn = topOut(play);
  if (!goesOn && !ruleSet.showsLastPiece) play.falling = false;
}

function takeFromQueue({ queue, dealer }: Play): number {
  const kind = queue[0];
  for (let index = 1; index < queue.length; index++) queue[index - 1] = queue[index];
  queue[queue.length - 1] = draw(dealer);
  return kind;
}

/** Spawns the next piece, which tops out if it does not fit. */
export function dealNext(play: Play): void {
  let kind = takeFromQueue(play);
  if (kind === NO_PIECE) {
    // A puzzle has dealt all of its pieces, so the one in the hold is played last.
    kind = play.holdKind;
    play.holdKind = NO_PIECE;
  }
  spawn(play, kind);
}

/** Whether any piece is left to spawn. */
export const hasPiecesLeft = (play: Play): boolean =>
  play.queue[0] !== NO_PIECE || play.holdKind !== NO_PIECE;

/** Whether the rules have a hold that may be used now. */
export const canHold = (play: Play): boolean =>
  play.setup.rules.hold && !play.holdUsed && hasPiecesLeft(play);

/** Puts the piece in the hold, if allowed, and spawns the one that was there or the next. */
export function swapHold(play: Play): boolean {
  if (!canHold(play)) return false;
  const released = play.holdKind;
  play.holdKind = play.kind;
  play.holdUsed = true;
  play.events?.push(['hold', { type: letterOf(play.kind) }]);
  if (released === NO_PIECE) dealNext(play);
  else spawn(play, released);
  return true;
}
