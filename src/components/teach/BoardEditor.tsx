'use client';

import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { integer } from '../../engine/check.js';
import type { Cell } from '../../engine/types.js';
import type { Text } from '../../locales/text.js';
import { useText } from '../../react/use-text.js';
import { OverrideContext } from '../../react/OverrideContext.js';
import { Board } from '../board/Board.js';
import { Button } from '../controls/Button.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';
import { painted, useBrush } from './use-brush.js';
import { useEdits } from './use-edits.js';

/** The props of `BoardEditor`. Its children go under it. */
export interface BoardEditorProps extends Omit<DivProps, 'defaultValue' | 'onChange'> {
  /** The rows, as `Board` takes them. With this, the host keeps them. */
  value?: string | readonly string[] | undefined;
  /** The rows to begin with, where the editor keeps them. By default, 20 empty rows of 10. */
  defaultValue?: string | readonly string[] | undefined;
  /** Gets all the rows after each change. */
  onChange?: ((rows: string[]) => void) | undefined;
  /** Adds empty rows on top to make up this number. */
  rows?: number | undefined;
}

const LETTERS = [...'IJLOSTZG.'];
const STEPS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ERASER_ICON = 'M9 19l-5-5 9-9 7 7-7 7zM9 9l7 7';

const nameOf = (text: Text, letter: string, forNothing: 'eraser' | 'emptyCell'): string =>
  letter === '.' ? text(forNothing) : letter === 'G' ? text('garbage') : letter;

function Palette({ letter, onPick }: { letter: string; onPick: (letter: string) => void }): ReactNode {
  const text = useText();
  return (
    <div className="tk-actions" role="group" aria-label={text('palette')}>
      {LETTERS.map((each) => (
        <Button
          key={each}
          icon={each === '.' ? ERASER_ICON : undefined}
          aria-label={nameOf(text, each, 'eraser')}
          title={nameOf(text, each, 'eraser')}
          aria-pressed={each === letter}
          onClick={() => onPick(each)}
        >
          {each !== '.' && (
            <span aria-hidden>
              <span className="tk-tetromino">
                <span className="tk-cell" data-piece={each} />
              </span>{' '}
              {each}
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}

/** A board to paint by mouse, touch or keys, with a palette, undo and clear. It is controlled or not, as an input is. */
export const BoardEditor = part<BoardEditorProps>('BoardEditor', function BoardEditor(props, ref) {
  const { value, defaultValue, onChange, rows: height, children, ...rest } = props;
  const text = useText();
  const helpId = useId();
  const edits = useEdits({
    value,
    defaultValue,
    onChange,
    height: height === undefined ? height : integer(1, 100)(height, 'rows'),
  });
  const { rows, change, undo } = edits;
  const [letter, setLetter] = useState('G');
  const [cursor, setCursor] = useState<{ cell: Cell; byKeys: boolean }>({
    cell: [0, Infinity],
    byKeys: false,
  });
  const brush = useBrush(edits, letter, (cell) => setCursor({ cell, byKeys: false }));
  const inside = ([x, y]: Cell): Cell => [
    Math.max(Math.min(x, rows[0].length - 1), 0),
    Math.max(Math.min(y, rows.length - 1), 0),
  ];
  const [x, y] = inside(cursor.cell);
  const isBlank = rows.every((row) => !/[^.]/.test(row));

  function paint(cells: Cell[], paintWith: string): void {
    const next = painted(rows, cells, paintWith);
    if (`${next}` !== `${rows}`) change(next);
  }

  /** Acts on a key, and returns whether it is one of the editor's. */
  function actOn({ key, code, shiftKey, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): boolean {
    // On a layout with no Latin letters, a key counts by its place.
    const typed = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    if (ctrlKey || metaKey || altKey) {
      if (typed !== 'Z' || shiftKey || altKey) return false;
      undo?.();
    } else if (Object.hasOwn(STEPS, key)) {
      const cell = inside([x + STEPS[key][0], y + STEPS[key][1]]);
      if (shiftKey) paint([[x, y], cell], letter);
      setCursor({ cell, byKeys: true });
      return true;
    } else if (key === ' ' || key === 'Enter') {
      if (!repeat) paint([[x, y]], rows[y][x] === letter ? '.' : letter);
    } else if (key === 'Delete' || key === 'Backspace') paint([[x, y]], '.');
    else if (LETTERS.includes(typed)) setLetter(typed);
    else return false;
    setCursor({ cell: [x, y], byKeys: true });
    return true;
  }

  return (
    <div
      role="group"
      aria-label={text('editor')}
      {...useOuterProps('tk-board-editor tk-panel', rest)}
      ref={ref}
    >
      <OverrideContext themed>
        <Board
          board={rows}
          role="application"
          aria-describedby={helpId}
          className="tk-no-keys"
          tabIndex={0}
          {...brush}
          onKeyDown={(event) => actOn(event) && event.preventDefault()}
          onKeyUp={({ key }) => key === 'Tab' && setCursor({ cell: [x, y], byKeys: true })}
          onBlur={() => setCursor({ cell: [x, y], byKeys: false })}
          marks={cursor.byKeys ? [{ cells: [[x, y]] }] : []}
        />
      </OverrideContext>
      <Palette letter={letter} onPick={setLetter} />
      <div className="tk-actions">
        <Button aria-disabled={!undo} onClick={undo}>
          {text('undo')}
        </Button>
        <Button
          aria-disabled={isBlank}
          onClick={() => isBlank || change(rows.map((row) => '.'.repeat(row.length)))}
        >
          {text('clearBoard')}
        </Button>
      </div>
      <span id={helpId} hidden>
        {text('editorKeys')}
      </span>
      <span className="tk-announcer" role="status">
        {cursor.byKeys &&
          text('cellAt', {
            row: rows.length - y,
            column: x + 1,
            name: nameOf(text, rows[y][x], 'emptyCell'),
          })}
      </span>
      {children}
    </div>
  );
});
