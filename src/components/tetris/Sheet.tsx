import { useRef, type ReactNode } from 'react';
import { useBrowserLayoutEffect } from '../../hooks/react-helpers.js';
import { useText } from '../../hooks/use-text.js';
import { focus, hasFocus } from '../../input/dom.js';
import { HighScores } from '../HighScores.js';
import { Settings } from '../Settings.js';
import { Button, focusGame } from '../shared/Button.js';

/** What a sheet can hold. */
export type SheetName = 'settings' | 'highScores';

/** Covers the game with its settings or its high scores. */
export function Sheet({ name, onClose }: { name: SheetName; onClose: () => void }): ReactNode {
  const text = useText();
  const element = useRef<HTMLDivElement>(null);

  useBrowserLayoutEffect(() => {
    // The code may have been slow to come, and the player may be elsewhere by now.
    const game = element.current?.parentElement;
    if (game && hasFocus(game)) focus(element.current);
  }, []);

  function close(): void {
    focusGame(element.current);
    onClose();
  }

  return (
    <div
      className="tk-sheet"
      role="dialog"
      aria-label={text(name)}
      tabIndex={-1}
      ref={element}
      onKeyDown={(event) => {
        if (event.code !== 'Escape' || event.defaultPrevented) return;
        event.preventDefault();
        close();
      }}
    >
      <div className="tk-field">
        <div className="tk-title">{text(name)}</div>
        <Button onClick={close}>{text('back')}</Button>
      </div>
      {name === 'settings' ? <Settings /> : <HighScores />}
    </div>
  );
}
