import { useState } from 'react';
import { parseBoard } from '../../engine/options/notation.js';

type Given = string | readonly string[];

/** A board that is being edited. */
export interface Edits {
  rows: readonly string[];
  /** How many of them were added above the host's, to make up the height. */
  addedRows: number;
  /** `goesOn` makes it part of the edit before it, as the cells of one stroke are. */
  change: (rows: string[], goesOn?: boolean) => void;
  /** Undefined while there is nothing to take back. */
  undo: (() => void) | undefined;
}

interface EditsOptions {
  value: Given | undefined;
  defaultValue: Given | undefined;
  /** Empty rows are added on top to make up this many. */
  height: number | undefined;
  onChange: ((rows: string[]) => void) | undefined;
}

const USUAL_SIZE = { width: 10, height: 20 };
const MOST_EDITS = 200;

function rowsOf(given: Given, height: number | undefined): string[] {
  const rows = parseBoard(given);
  const missing = (height ?? (rows.length || USUAL_SIZE.height)) - rows.length;
  const empty = '.'.repeat(rows[0]?.length ?? USUAL_SIZE.width);
  return [...Array<string>(Math.max(missing, 0)).fill(empty), ...rows];
}

/** The rows in force, whether the host controls them or not, and their history. */
export function useEdits({ value, defaultValue = [], height, onChange }: EditsOptions): Edits {
  const [own, setOwn] = useState(defaultValue);
  const rows = rowsOf(value ?? own, height);
  const text = rows.join('\n');
  const [{ past, shown, sent }, setHistory] = useState({
    past: [] as string[],
    shown: text,
    sent: [] as string[],
  });
  const withStep = (before: string): string[] => [...past.slice(1 - MOST_EDITS), before];
  // What the editor has not sent is the host's own change, and a step too. What it has sent may come back late.
  if (text !== shown) setHistory({ past: sent.includes(text) ? past : withStep(shown), shown: text, sent });

  function emit(next: string[], nextPast: string[] | undefined): void {
    const nextText = next.join('\n');
    setHistory((before) =>
      nextPast
        ? { ...before, past: nextPast, sent: [nextText] }
        : { ...before, sent: [...before.sent, nextText] },
    );
    if (value === undefined) setOwn(next);
    onChange?.(next);
  }

  // A step that would change nothing is passed over: the host has refused that edit, or only `height` has changed.
  const rowsAt = (step: number): string[] => rowsOf(past[step].split('\n'), height);
  let step = past.length - 1;
  while (step >= 0 && rowsAt(step).join('\n') === text) step--;

  return {
    rows,
    addedRows: rows.length - parseBoard(value ?? defaultValue).length,
    change: (next, goesOn) => emit(next, goesOn ? undefined : withStep(text)),
    undo: step < 0 ? undefined : () => emit(rowsAt(step), past.slice(0, step)),
  };
}
