import { useState, type ReactNode } from 'react';
import { useKit } from '../../hooks/context.js';
import { useLazy } from '../../hooks/react-helpers.js';
import { useStoreChange } from '../../hooks/use-game.js';
import { useText } from '../../hooks/use-text.js';
import type { Lazy } from '../../lazy.js';
import { KeyHints } from '../KeyHints.js';
import { Overlay } from '../Overlay.js';
import { Button, focusGame } from '../shared/Button.js';
import type { SheetName } from './Sheet.js';
import { useIsTouch } from './use-is-touch.js';

const lazySheet: Lazy<typeof import('./Sheet.js')> = { fetch: () => import('./Sheet.js') };

/** The overlay of `Tetris`, and the sheets that open from it. `children` are more buttons. */
export function Menu({ hasScores, children }: { hasScores: boolean; children: ReactNode }): ReactNode {
  const text = useText();
  const isTouch = useIsTouch();
  const [open, setOpen] = useState<SheetName>();
  const Sheet = useLazy(lazySheet, open)?.Sheet;
  useStoreChange(useKit().store, ({ status }) => open && status === 'playing' && setOpen(undefined));

  const opener = (name: SheetName): ReactNode => (
    <Button
      onClick={({ currentTarget }) => {
        focusGame(currentTarget);
        setOpen(name);
      }}
    >
      {text(name)}
    </Button>
  );

  return Sheet && open ? (
    <Sheet name={open} onClose={() => setOpen(undefined)} />
  ) : (
    <Overlay>
      {isTouch ? <div className="tk-menu">{text('gestures')}</div> : <KeyHints />}
      <div className="tk-actions tk-menu">
        {opener('settings')}
        {hasScores && opener('highScores')}
        {children}
      </div>
    </Overlay>
  );
}
