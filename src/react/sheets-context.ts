import { createContext } from 'react';

/** A dialog that covers the game, with a way back. */
export type SheetName = 'settings' | 'highScores' | 'replay';

/** How a screen opens the sheets of its `Menu`. */
export interface SheetControls {
  /** The sheets that can be opened now. There are none outside a `Menu`. */
  readonly sheets: readonly SheetName[];
  open: (sheet: SheetName) => void;
  close: () => void;
}

/** What a `Menu` gives its screens. */
export const SheetsContext = createContext<SheetControls>({ sheets: [], open() {}, close() {} });
