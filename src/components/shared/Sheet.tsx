import { useRef, type ReactNode } from 'react';
import { useBrowserLayoutEffect, useLatest } from '../../hooks/react-helpers.js';
import { useMenu, type SheetName } from '../../hooks/use-menu.js';
import { useResult } from '../../hooks/use-results.js';
import { useSheetText } from '../../hooks/use-sheet-text.js';
import { focus, hasFocus } from '../../input/dom.js';
import { keepFocus } from '../../input/keep-focus.js';
import { HighScores } from '../parts/HighScores.js';
import { ReplayPlayer } from '../parts/ReplayPlayer.js';
import { Settings } from '../parts/Settings.js';
import { Button } from './Button.js';

interface SheetProps {
  name: SheetName;
  /** What to show instead of the game's own. */
  highScores?: ReactNode;
  replay?: ReactNode;
}

/** Covers the game with its settings, its high scores or the replay of its result. */
export function Sheet({ name, highScores, replay }: SheetProps): ReactNode {
  const text = useSheetText();
  const { close } = useMenu();
  const result = useResult();
  const element = useRef<HTMLDivElement>(null);
  const latestClose = useLatest(close);

  useBrowserLayoutEffect(() => {
    const sheet = element.current;
    const game = sheet?.closest<HTMLElement>('.tk-root');
    if (!sheet || !game) return;
    if (hasFocus(game)) focus(sheet);
    return keepFocus(game, sheet, () => latestClose.current());
  }, [name, latestClose]);

  return (
    <div className="tk-sheet tk-no-keys" role="dialog" aria-label={text(name)} tabIndex={-1} ref={element}>
      <div className="tk-field">
        <div className="tk-title">{text(name)}</div>
        <Button onClick={close}>{text('back')}</Button>
      </div>
      <div className="tk-sheet-body" role="document">
        {name === 'settings' && <Settings />}
        {name === 'highScores' &&
          (highScores ?? <HighScores highlight={result?.rank ? result.rank - 1 : undefined} />)}
        {name === 'replay' && (replay ?? (result && <ReplayPlayer replay={result.replay} autoPlay />))}
      </div>
    </div>
  );
}
