import { useState } from 'react';
import { parseBoard } from '../../engine/options/notation.js';

type Given = string | readonly string[];

/** A board that is being edited. */
export interface Edits {
  rows: readonly string[];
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
  // The history follows what is shown, so a host's own change can be taken back, and an edit that it refused is none.
  const [history, setHistory] = useState({ text, past: [] as string[], joins: '' });
  if (history.text !== text) {
    const { past, joins } = history;
    const isUndo = text === past.at(-1) && joins === 'undo';
    const next = isUndo
      ? past.slice(0, -1)
      : joins === text
        ? past
        : [...past.slice(1 - MOST_EDITS), history.text];
    setHistory({ text, past: next, joins: '' });
  }

  function emit(next: string[], joins: string): void {
    setHistory((before) => ({ ...before, joins }));
    if (value === undefined) setOwn(next);
    onChange?.(next);
  }

  const earlier = history.past.at(-1);
  return {
    rows,
    change: (next, goesOn) => emit(next, goesOn ? next.join('\n') : ''),
    undo: earlier === undefined ? undefined : () => emit(earlier.split('\n'), 'undo'),
  };
}
