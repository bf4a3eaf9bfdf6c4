import { useState, type ReactNode } from 'react';
import { BoardEditor, Tetris } from 'tetromino-kit';
import { fromFumen, toFumen, type FumenPage } from 'tetromino-kit/fumen';
import 'tetromino-kit/styles.css';

const SAMPLE = toFumen([{ board: ['G...GGGGGG', 'GG.GGGGGGG'] }]);
const ROW = { display: 'flex', flexWrap: 'wrap', gap: 12, alignItems: 'center' } as const;

/** The game opens under the text, where its stack may be below the fold. */
function bringIntoView(game: HTMLElement | null): void {
  game?.scrollIntoView({ block: 'nearest' });
}

/** Paste a fumen, edit its pages, copy a link to the result, and play from a page. */
export function FumenEditor(): ReactNode {
  const [pages, setPages] = useState(() => fromFumen(SAMPLE));
  const [index, setIndex] = useState(0);
  const [playing, setPlaying] = useState(false);
  // A message is about the pages as they were, so it goes when they change.
  const [message, setMessage] = useState<{ text: string; about: FumenPage[] }>();
  const { board, piece, comment } = pages[index];

  const say = (text: string): void => setMessage({ text, about: pages });
  const edit = (changes: Partial<FumenPage>): void =>
    setPages(pages.map((page, each) => (each === index ? { ...page, ...changes } : page)));

  function read(text: string): void {
    if (!text.trim()) return say('');
    try {
      setPages(fromFumen(text));
      setIndex(0);
      setPlaying(false);
    } catch (error) {
      say((error as Error).message);
    }
  }

  async function copy(): Promise<void> {
    let link: string | undefined;
    try {
      link = `https://fumen.zui.jp/?${toFumen(pages)}`;
      await navigator.clipboard.writeText(link);
      say('Copied.');
    } catch (error) {
      say(link ? `Copy it from here: ${link}` : (error as Error).message);
    }
  }

  return (
    <div style={{ display: 'grid', gap: 12, gridTemplateColumns: 'minmax(0, 520px)' }}>
      <textarea
        aria-label="Paste a fumen, or a link to one"
        placeholder="Paste a fumen"
        onChange={({ target }) => read(target.value)}
      />
      <div style={ROW}>
        <button onClick={() => void copy()}>Copy the link</button>
        <button onClick={() => setPlaying(!playing)}>
          {playing ? 'Back to the editor' : 'Play from here'}
        </button>
      </div>
      <div role="status" style={{ overflowWrap: 'anywhere' }}>
        {message?.about === pages && message.text}
      </div>
      {!playing && (
        <>
          <div style={ROW}>
            <select aria-label="Page" value={index} onChange={({ target }) => setIndex(+target.value)}>
              {pages.map((_, each) => (
                <option key={each} value={each}>
                  Page {each + 1} of {pages.length}
                </option>
              ))}
            </select>
            {piece && <button onClick={() => edit({ piece: null })}>Remove the {piece.type} piece</button>}
          </div>
          <textarea
            aria-label="Comment"
            placeholder="Comment"
            value={comment}
            onChange={({ target }) => edit({ comment: target.value })}
          />
        </>
      )}
      {/* The key keeps Undo from bringing another page's board. Hidden in play, it keeps its history. */}
      <BoardEditor
        key={index}
        value={board}
        piece={piece}
        onChange={(rows) => edit({ board: rows })}
        hidden={playing}
      />
      {playing && (
        <Tetris
          practice
          rules={{ extends: 'guideline', height: board.length }}
          board={board}
          pieces={piece?.type}
          hints
          autoStart
          autoFocus
          style={{ height: 'min(560px, 100svh - 32px)' }}
          ref={bringIntoView}
        />
      )}
    </div>
  );
}
