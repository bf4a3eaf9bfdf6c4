import { fullRows, removeRows, type Field } from '../../../engine/core/field.js';
import { ORIGIN, ROW, rowOf, type Shape } from '../../../engine/core/grid.js';

// The eight features and weights of Thiery and Scherrer's BCTS controller: Dellacherie's six, with
// hole depth and rows with holes.
const LANDING_HEIGHT = -12.63;
const ERODED_CELLS = 6.6;
const ROW_TRANSITIONS = -9.22;
const COLUMN_TRANSITIONS = -19.77;
const HOLES = -13.08;
const CUMULATIVE_WELLS = -10.49;
const HOLE_DEPTH = -1.61;
const ROWS_WITH_HOLES = -24.04;

/** Worse than any board, for a piece that locks above the top. */
const ABOVE_TOP = -1e6;

/** The score of the stack itself. The walls and the floor count as filled. */
function rateStack({ cells, width, height, top }: Field): number {
  const filledAbove = new Uint8Array(width);
  const wellDepth = new Uint8Array(width);
  // An empty row has a transition at each wall.
  let score = 2 * top * ROW_TRANSITIONS;
  for (let y = top; y < height; y++) {
    let hasHole = false;
    for (let x = 0; x < width; x++) {
      const position = ORIGIN + y * ROW + x;
      if (cells[position]) {
        filledAbove[x]++;
        wellDepth[x] = 0;
        continue;
      }
      const sides = +!!cells[position - 1] + +!!cells[position + 1];
      score +=
        sides * ROW_TRANSITIONS + (+!!cells[position - ROW] + +!!cells[position + ROW]) * COLUMN_TRANSITIONS;
      wellDepth[x] = sides === 2 ? wellDepth[x] + 1 : 0;
      score += wellDepth[x] * CUMULATIVE_WELLS;
      if (!filledAbove[x]) continue;
      hasHole = true;
      score += HOLES + filledAbove[x] * HOLE_DEPTH;
    }
    if (hasHole) score += ROWS_WITH_HOLES;
  }
  return score;
}

/** Makes a function that rates a shape locked at a position of `field`: the higher, the better. */
export function createEvaluator(field: Field): (shape: Shape, position: number) => number {
  const cells = field.cells.slice();
  return (shape, position) => {
    const rows = shape.map((offset) => rowOf(position + offset));
    const highest = Math.min(...rows);
    // One empty row on top, so that the stack's upper edge counts among the column transitions.
    const after = { ...field, cells, top: Math.min(field.top, highest) - 1 };
    cells.set(field.cells);
    for (const offset of shape) cells[position + offset] = 1;

    const full = fullRows(after, highest, Math.max(...rows));
    const eroded = full.length * rows.filter((y) => full.includes(y)).length;
    removeRows(after, full);
    const landingHeight = field.height - (highest + Math.max(...rows)) / 2;
    return (
      (highest < 0 ? ABOVE_TOP : 0) +
      landingHeight * LANDING_HEIGHT +
      eroded * ERODED_CELLS +
      rateStack(after)
    );
  };
}
