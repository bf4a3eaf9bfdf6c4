'use client';

import { useMemo, useRef, useState } from 'react';
import { focus, hasFocus } from '../../dom.js';
import { useBrowserLayoutEffect } from '../../react/stable-values.js';
import { useGameContext } from '../../react/context.js';
import { SheetsContext, type SheetName } from '../../react/sheets-context.js';
import { useElement } from '../../react/use-element.js';
import { useSeat } from '../../react/use-seat.js';
import { useSelector, useSummary } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import { Button, focusGame } from '../controls/Button.js';
import { useLastDevice } from '../controls/use-devices.js';
import { flag, part, useOuterProps, type DivProps } from '../shared/part.js';
import { Overlay, type Screens } from './Overlay.js';
import { Sheet } from './Sheet.js';

/** The props of `Menu`. Its children go under each screen. */
export interface MenuProps extends DivProps {
  /** Elements to show instead of the default screens, and in the High scores sheet. Null shows none. */
  screens?: Screens | undefined;
}

const MORE_ICON = 'M5 12h.5M12 12h.5M19 12h.5';
const LESS_ICON = 'M6 6l12 12M18 6L6 18';

/** An `Overlay` whose screens open sheets: the settings, the high scores and the last game's replay. */
export const Menu = part<MenuProps>('Menu', function Menu({ screens, children, ...rest }, ref) {
  const text = useText();
  const seat = useSeat('<Menu>');
  const { root } = useGameContext();
  const element = useElement(ref);
  const device = useLastDevice();
  const phase = useSelector(seat.session, ({ status, countdown }) => (countdown ? 'playing' : status));
  const isRanked = useSummary(seat, ({ setup }) => setup.mode.type !== 'zen' && !setup.practice);
  const hasScores = screens?.highScores === undefined ? root?.isPersisted && isRanked : !!screens.highScores;

  // A sheet closes when the game moves on.
  const [opened, setOpened] = useState<{ sheet: SheetName; phase: string }>();
  if (opened && opened.phase !== phase) setOpened(undefined);
  // In a small box, a card shows only its main button until it is unfolded.
  const [unfoldedIn, setUnfoldedIn] = useState<string>();
  if (unfoldedIn && unfoldedIn !== phase) setUnfoldedIn(undefined);

  const openSheet = opened?.sheet;
  const opener = useRef<HTMLElement | null>(null);
  // Not the focused element: Safari does not focus a button on a click.
  const lastPressed = useRef<HTMLElement | null>(null);
  useBrowserLayoutEffect(() => {
    const { input } = seat.session;
    const game = element.current?.closest('.tk-root');
    // The button that opened a sheet gets the focus back, or Enter would start a game.
    if (!openSheet && opener.current?.isConnected && game && hasFocus(game)) focus(opener.current);
    if (!openSheet) opener.current = null;
    input.setState({ openSheet });
    return () => input.setState({ openSheet: undefined });
  }, [seat, element, openSheet]);

  const controls = useMemo(() => {
    const show = (sheet?: SheetName): void => {
      if (sheet) opener.current ??= lastPressed.current;
      // What has the focus is about to be hidden.
      focusGame(element.current);
      setOpened(sheet && { sheet, phase });
    };
    const sheets = [phase === 'over' && 'replay', hasScores && 'highScores', 'settings'] as const;
    return { sheets: sheets.filter((sheet) => !!sheet), open: show, close: () => show() };
  }, [element, phase, hasScores]);

  // Some screen readers read no text inside an application, unless it is in a document.
  return (
    <div role="document" data-input={device} {...useOuterProps('tk-menu', rest)} ref={element}>
      <SheetsContext.Provider value={controls}>
        {/* Hidden rather than removed, so that a form in a screen keeps what was typed. */}
        <Overlay
          screens={screens}
          hidden={opened ? true : undefined}
          data-folded={flag(!unfoldedIn)}
          onClickCapture={({ target }) => (lastPressed.current = (target as Element).closest('button'))}
        >
          {children}
          <Button
            className="tk-more"
            icon={unfoldedIn ? LESS_ICON : MORE_ICON}
            aria-label={text(unfoldedIn ? 'less' : 'more')}
            title={text(unfoldedIn ? 'less' : 'more')}
            aria-expanded={!!unfoldedIn}
            onClick={() => setUnfoldedIn(unfoldedIn ? undefined : phase)}
          />
        </Overlay>
        {opened && <Sheet name={opened.sheet} highScores={screens?.highScores} />}
      </SheetsContext.Provider>
    </div>
  );
});
