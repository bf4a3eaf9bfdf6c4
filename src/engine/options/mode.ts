import { boolean, fields, integer, isRecord, oneOf, throwInvalid, type Check } from '../check.js';
import { ruleSetOf } from '../rules/compile.js';
import type { Mode, PuzzleGoal } from '../types.js';
import type { Setup } from './setup.js';

type Start = Pick<Setup, 'rules' | 'board' | 'pieces'>;

const checkType = oneOf(['marathon', 'sprint', 'ultra', 'dig', 'zen', 'puzzle', 'versus']);
const checkLines = integer(1, 1_000_000);

const puzzleGoal =
  ({ rules, pieces }: Start): Check<PuzzleGoal> =>
  (goal, name) => {
    if (goal !== 'perfectClear' && !isRecord(goal))
      throwInvalid(name, goal, '{ lines }, { lines, spin: true } or "perfectClear"');
    if (!pieces) throwInvalid('pieces', pieces, 'the letters that the puzzle deals');
    if (goal === 'perfectClear') return goal;
    const { lines, spin } = fields(goal, name, { lines: checkLines, spin: boolean });
    if (!spin) return Object.freeze({ lines: checkLines(lines, `${name}.lines`) });
    if (!ruleSetOf(rules).hasTSpins)
      throwInvalid(
        `${name}.spin`,
        spin,
        `false, as ${rules.shapes?.T ? 'this T' : rules.extends} has no T-spins`,
      );
    if (!pieces.includes('T')) throwInvalid('pieces', pieces, 'a T for the spin');
    return Object.freeze({ lines: integer(1, 3)(lines, `${name}.lines`), spin });
  };

/** Checks the `mode` option, alone and against what the game starts with. */
export function resolveMode(mode: unknown, start: Start): Mode {
  const given = isRecord(mode) ? mode : { type: checkType(mode, 'mode') };
  const type = checkType(given.type, 'mode.type');
  /** Reads the mode's one setting. Its default is checked too: 10 rows may not fit a low field. */
  const read = (key: string, check: Check<unknown>, fallback?: number): Mode => {
    const setting = fields(given, 'mode', { type: checkType, [key]: check })[key];
    return { type, [key]: setting ?? check(fallback, `mode.${key}`) } as Mode;
  };

  if (type === 'sprint') return read('lines', checkLines, 40);
  if (type === 'ultra') return read('seconds', integer(1, 86_400), 120);
  if (type === 'puzzle') return read('goal', puzzleGoal(start));
  if (type === 'dig') {
    if (start.board.length) throwInvalid('board', start.board, 'none, as dig makes its own');
    return read('rows', integer(1, start.rules.height - 1), 10);
  }
  return fields(given, 'mode', {
    type: checkType,
    ...(type === 'marathon' && { lines: checkLines }),
  }) as Mode;
}
