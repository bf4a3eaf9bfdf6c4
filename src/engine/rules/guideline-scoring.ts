import { offsetOf, ROW } from '../grid.js';
import { linePoints, type Scorer } from '../lock.js';
import type { Play } from '../play.js';
import type { LockEvent } from '../types.js';

const T = 5;
/** From a T's spot to the middle of its box. */
const T_CENTRE = offsetOf([4, -1]);
/** Clockwise from the top left, so that turn n points between corners n and n + 1. */
const CORNERS = [-ROW - 1, -ROW + 1, ROW + 1, ROW - 1];

const SPIN_POINTS = { mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const PERFECT_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_PERFECT_CLEAR_POINTS = 3200;
const COMBO_POINTS = 50;

/** The spin of a piece whose last move was a turn. `farKick`: a quarter turn's last offset. */
export function spinOf({ kind, turn, spot, field }: Play, farKick: boolean): LockEvent['spin'] {
  if (kind !== T) return 'none';
  const filled = CORNERS.map((corner) => field.cells[spot + T_CENTRE + corner]);
  if (filled.filter(Boolean).length < 3) return 'none';
  return farKick || (filled[turn] && filled[(turn + 1) % 4]) ? 'full' : 'mini';
}

/** Scores the locks of one game, and marks those that are back-to-back. */
export function createGuidelineScorer(play: Play): Scorer {
  let lastWasDifficult = false;

  return (lock) => {
    const { lines, spin } = lock;
    const spinPoints = spin === 'none' ? undefined : SPIN_POINTS[spin][lines];
    let points = spinPoints ?? linePoints(play, lines);
    if (lines) {
      const difficult = lines > 3 || spin !== 'none';
      lock.backToBack = difficult && lastWasDifficult;
      lastWasDifficult = difficult;
    }
    if (lock.backToBack) points = Math.floor(points * 1.5);
    if (lock.perfectClear) {
      points +=
        lock.backToBack && lines > 3
          ? BACK_TO_BACK_PERFECT_CLEAR_POINTS
          : PERFECT_CLEAR_POINTS[Math.min(lines, 4)];
    }
    return (points + COMBO_POINTS * lock.combo) * play.level;
  };
}
