import { useMemo, useState } from 'react';
import { useKit, useStore } from '../hooks/context.js';
import { useLazy } from '../hooks/react-helpers.js';
import { useLastInput } from '../hooks/use-devices.js';
import { SheetsContext, type SheetName } from '../hooks/use-menu.js';
import { useOverview } from '../hooks/use-overview.js';
import type { Screens } from './Overlay.js';
import { focusGame } from './shared/Button.js';
import { Cover } from './shared/Cover.js';
import { part, useOuterProps, type DivProps } from './shared/part.js';
import { useElement } from '../hooks/use-element.js';

/** The props of `Menu`. Its children go under each screen. */
export interface MenuProps extends DivProps {
  /** Elements to show instead of the default screens, and in the High scores sheet. Null shows none. */
  screens?: Screens | undefined;
}

const loadSheet = (): Promise<typeof import('./shared/Sheet.js')> => import('./shared/Sheet.js');

/** An `Overlay` whose screens open sheets: the settings, the high scores and the last game's replay. */
export const Menu = /* @__PURE__ */ part<MenuProps>(
  'Menu',
  function Menu({ screens, children, ...rest }, ref) {
    const store = useStore('<Menu>');
    const { root } = useKit();
    const element = useElement(ref);
    const input = useLastInput(element);
    const { phase, canEnd } = useOverview(store, ({ status, countdown, mode }) => ({
      phase: countdown ? 'playing' : status,
      canEnd: mode.type !== 'zen',
    }));
    const [opened, setOpened] = useState<{ sheet: SheetName; phase: string }>();
    if (opened && opened.phase !== phase) setOpened(undefined);
    const Sheet = useLazy(loadSheet, opened)?.Sheet;
    const hasScores = screens?.highScores === undefined ? root?.persists && canEnd : !!screens.highScores;

    const controls = useMemo(() => {
      const go = (sheet?: SheetName): void => {
        // What has the focus is about to be hidden.
        focusGame(element.current);
        setOpened(sheet && { sheet, phase });
      };
      const sheets = [phase === 'over' && 'replay', hasScores && 'highScores', 'settings'] as const;
      return { sheets: sheets.filter((sheet) => !!sheet), open: go, close: () => go() };
    }, [element, phase, hasScores]);

    // Some screen readers read no text inside an application, unless it is in a document.
    return (
      <div role="document" data-input={input} {...useOuterProps('tk-menu', rest)} ref={element}>
        <SheetsContext.Provider value={controls}>
          {/* Hidden rather than removed, so that a form in a screen keeps what was typed. */}
          <Cover store={store} screens={screens} hidden={Sheet ? true : undefined}>
            {children}
          </Cover>
          {Sheet && opened && <Sheet name={opened.sheet} highScores={screens?.highScores} />}
        </SheetsContext.Provider>
      </div>
    );
  },
);
