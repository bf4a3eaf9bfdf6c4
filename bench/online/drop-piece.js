import { createEvaluator } from '../../src/bot/strategies/survive/evaluate.ts';
import { fits, landingOf } from '../../src/engine/core/field.ts';

/** Plays a piece at once, and tries only straight drops. A thousand of the kit's bots would leave the server no CPU. */
export function dropPiece({ field, ruleSet, kind, position }, tap) {
  const evaluate = createEvaluator(field);
  let best = { score: -Infinity, turns: 0, shift: 0 };
  ruleSet.shapes[kind].forEach((shape, turns) => {
    for (let shift = -5; shift <= 5; shift++) {
      if (!fits(field, shape, position + shift)) continue;
      const score = evaluate(shape, landingOf(field, shape, position + shift));
      if (score > best.score) best = { score, turns, shift };
    }
  });
  for (let left = best.turns; left > 0; left--) tap('rotateCw');
  for (let left = Math.abs(best.shift); left > 0; left--) tap(best.shift < 0 ? 'left' : 'right');
  tap('hardDrop');
}
