import { useMemo, useState, type ContextType, type RefObject } from 'react';
import type { SheetName, SheetsContext } from '../../hooks/use-menu.js';
import { focusGame } from './Button.js';

/** Which of a menu's sheets is open, and the controls for its screens. A sheet closes when `phase` changes. */
export function useSheets(
  element: RefObject<HTMLElement | null>,
  phase: string,
  hasScores?: boolean,
): [opened: { sheet: SheetName } | undefined, controls: ContextType<typeof SheetsContext>] {
  const [opened, setOpened] = useState<{ sheet: SheetName; phase: string }>();
  if (opened && opened.phase !== phase) setOpened(undefined);

  const controls = useMemo(() => {
    const go = (sheet?: SheetName): void => {
      // What has the focus is about to be hidden.
      focusGame(element.current);
      setOpened(sheet && { sheet, phase });
    };
    const sheets = [phase === 'over' && 'replay', hasScores && 'highScores', 'settings'] as const;
    return { sheets: sheets.filter((sheet) => !!sheet), open: go, close: () => go() };
  }, [element, phase, hasScores]);
  return [opened, controls];
}
