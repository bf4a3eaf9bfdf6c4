import { useRef, type ReactNode } from 'react';
import { useBrowserLayoutEffect } from '../../hooks/react-helpers.js';
import { useMenu, type SheetName } from '../../hooks/use-menu.js';
import { useResult } from '../../hooks/use-results.js';
import { useText } from '../../hooks/use-text.js';
import { focus, hasFocus } from '../../input/dom.js';
import { HighScores } from '../HighScores.js';
import { ReplayPlayer } from '../ReplayPlayer.js';
import { Settings } from '../Settings.js';
import { Button } from './Button.js';

/** Covers the game with its settings, its high scores or the replay of its result. */
export function Sheet({ name, highScores }: { name: SheetName; highScores: ReactNode }): ReactNode {
  const text = useText();
  const { close } = useMenu();
  const result = useResult();
  const element = useRef<HTMLDivElement>(null);

  useBrowserLayoutEffect(() => {
    // The code may have been slow to come, and the player may be elsewhere by now.
    const game = element.current?.closest('.tk-root');
    if (game && hasFocus(game)) focus(element.current);
  }, [name]);

  return (
    <div
      className="tk-sheet tk-no-keys"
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
      {name === 'settings' && <Settings />}
      {name === 'highScores' &&
        (highScores ?? <HighScores highlight={result?.rank ? result.rank - 1 : undefined} />)}
      {name === 'replay' && result && <ReplayPlayer replay={result.replay} autoPlay />}
    </div>
  );
}
