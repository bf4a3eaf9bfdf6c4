import { useRef, type HTMLAttributes, type PointerEvent } from 'react';
import type { Cell } from '../../engine/types.js';
import type { Edits } from './use-edits.js';

/** The rows with some cells set to a letter, or to `.`. Cells outside them are left out. */
export const painted = (rows: readonly string[], cells: readonly Cell[], letter: string): string[] =>
  rows.map((row, y) =>
    [...row].map((cell, x) => (cells.some(([atX, atY]) => atX === x && atY === y) ? letter : cell)).join(''),
  );

/** The cells on a straight line, without the first: a quick hand skips some between two events. */
function cellsBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  const along = (from: number, to: number, step: number): number =>
    Math.round(from + ((to - from) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => [along(fromX, toX, step), along(fromY, toY, step)]);
}

interface Stroke {
  readonly pointerId: number;
  readonly letter: string;
  cell: Cell;
  rows: readonly string[];
  hasPainted: boolean;
}

/** The handlers of a board that a mouse, a pen or a finger paints. `onCell` hears where a stroke is. */
export function useBrush(
  { rows, change }: Edits,
  letter: string,
  onCell: (cell: Cell) => void,
): HTMLAttributes<HTMLElement> {
  const stroke = useRef<Stroke>(undefined);

  function cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    // By a row, as a theme may put walls around the board.
    const { x, y, width, height } = (
      currentTarget.querySelector('.tk-row') as Element
    ).getBoundingClientRect();
    return [Math.floor(((clientX - x) * rows[0].length) / width), Math.floor((clientY - y) / height)];
  }

  function paintTo(current: Stroke, cell: Cell): void {
    const next = painted(current.rows, cellsBetween(current.cell, cell), current.letter);
    current.cell = cell;
    if (rows[cell[1]]?.[cell[0]]) onCell(cell);
    if (`${next}` === `${current.rows}`) return;
    change(next, current.hasPainted);
    current.rows = next;
    current.hasPainted = true;
  }

  function lift({ pointerId }: PointerEvent): void {
    if (stroke.current?.pointerId === pointerId) stroke.current = undefined;
  }

  return {
    onPointerDown(event) {
      if (!event.isPrimary || event.button === 1) return;
      const { pointerId, button, currentTarget } = event;
      const cell = cellAt(event);
      // A stroke that begins on its own colour erases, and so does the right button.
      const erases = button === 2 || rows[cell[1]]?.[cell[0]] === letter;
      currentTarget.setPointerCapture?.(pointerId);
      stroke.current = { pointerId, letter: erases ? '.' : letter, cell, rows, hasPainted: false };
      paintTo(stroke.current, cell);
    },
    onPointerMove(event) {
      if (stroke.current?.pointerId === event.pointerId) paintTo(stroke.current, cellAt(event));
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onContextMenu: (event) => event.preventDefault(),
  };
}
