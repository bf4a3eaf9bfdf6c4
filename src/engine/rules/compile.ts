import { cellsOf, ORIGIN, type Shape } from '../core/grid.js';
import { sameJson } from '../equal.js';
import { kindOf, STANDARD_LETTERS, T } from '../piece-kinds.js';
import type { PieceType, Rules } from '../types.js';
import { RULE_SETS } from './index.js';
import { fromCorner, pictureOf } from './pictures.js';
import type { RuleSet } from './rule-set.js';

/** The letters of the pieces that some rules have: the seven, and then each new shape's. */
export const pieceLettersOf = ({ shapes = {} }: Pick<Rules, 'shapes'>): string =>
  [...new Set([...STANDARD_LETTERS, ...Object.keys(shapes)])].join('');

/** The letter of each cell of a shape, if its picture has any but the piece's own. */
function cellLettersOf(
  letter: string,
  rows: readonly string[],
  shape: Shape,
): readonly PieceType[] | undefined {
  const marks = rows.join('').replaceAll('.', '');
  if (/^#+$/.test(marks)) return undefined;
  // A rule set's own shape may list its cells in another order than that of reading.
  const places = fromCorner(pictureOf(rows).cells).map(String);
  const letters = fromCorner(cellsOf(shape, ORIGIN)).map((cell) => marks[places.indexOf(`${cell}`)]);
  return Object.freeze(letters.map((mark) => (mark === '#' ? letter : mark) as PieceType));
}

function compile(rules: Rules, base: RuleSet): RuleSet {
  const shapes = [...base.shapes];
  const kicks = base.kicks && [...base.kicks];
  const cellLetters = [];
  for (const [letter, rows] of Object.entries(rules.shapes ?? {})) {
    const [kind, picture] = [kindOf(letter), pictureOf(rows)];
    shapes[kind] = base.rotationsOf(picture);
    if (kicks && base.kicksOf) kicks[kind] = base.kicksOf(picture);
    cellLetters[kind] = cellLettersOf(letter, rows, shapes[kind][0]);
  }
  return {
    ...base,
    shapes,
    kicks,
    cellLetters,
    bag: [...(rules.bag ?? pieceLettersOf(rules))].map(kindOf),
    opening: rules.bag ? undefined : base.opening,
    hasTSpins: base.hasTSpins && sameJson(shapes[T], base.shapes[T]),
  };
}

const compiled = new WeakMap<Rules, RuleSet>();

/** The tables that some rules play by: their rule set's, with their own shapes and bag put in. */
export function ruleSetOf(rules: Rules): RuleSet {
  const base = RULE_SETS[rules.extends];
  if (!rules.shapes && !rules.bag) return base;
  if (!compiled.has(rules)) compiled.set(rules, compile(rules, base));
  return compiled.get(rules) as RuleSet;
}
