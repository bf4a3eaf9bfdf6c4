'use client';

import { useKit, useStore } from '../hooks/context.js';
import { useLastInput } from '../hooks/use-devices.js';
import { useElement } from '../hooks/use-element.js';
import { SheetsContext } from '../hooks/use-menu.js';
import { useOverview } from '../hooks/use-overview.js';
import type { Screens } from './Overlay.js';
import { Cover } from './shared/Cover.js';
import { part, useOuterProps, type DivProps } from './shared/part.js';
import { Sheet } from './shared/Sheet.js';
import { useSheets } from './shared/use-sheets.js';

/** The props of `Menu`. Its children go under each screen. */
export interface MenuProps extends DivProps {
  /** Elements to show instead of the default screens, and in the High scores sheet. Null shows none. */
  screens?: Screens | undefined;
}

/** An `Overlay` whose screens open sheets: the settings, the high scores and the last game's replay. */
export const Menu = part<MenuProps>('Menu', function Menu({ screens, children, ...rest }, ref) {
  const store = useStore('<Menu>');
  const { root } = useKit();
  const element = useElement(ref);
  const input = useLastInput(element);
  const { phase, isRanked } = useOverview(store, ({ status, countdown, setup }) => ({
    phase: countdown ? 'playing' : status,
    isRanked: setup.mode.type !== 'zen' && !setup.practice,
  }));
  const hasScores = screens?.highScores === undefined ? root?.persists && isRanked : !!screens.highScores;
  const [opened, controls] = useSheets(element, phase, hasScores);

  // Some screen readers read no text inside an application, unless it is in a document.
  return (
    <div role="document" data-input={input} {...useOuterProps('tk-menu', rest)} ref={element}>
      <SheetsContext.Provider value={controls}>
        {/* Hidden rather than removed, so that a form in a screen keeps what was typed. */}
        <Cover store={store} screens={screens} hidden={opened ? true : undefined}>
          {children}
        </Cover>
        {opened && <Sheet name={opened.sheet} highScores={screens?.highScores} />}
      </SheetsContext.Provider>
    </div>
  );
});
