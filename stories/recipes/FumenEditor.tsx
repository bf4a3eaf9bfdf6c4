import { useState, type ReactNode } from 'react';
import { BoardEditor, createGameStore, Tetris, type GameStore } from 'tetromino-kit';
import { fromFumen, toFumen } from 'tetromino-kit/fumen';
import 'tetromino-kit/styles.css';

/** The game opens under the text, where its stack may be below the fold. */
function bringIntoView(game: HTMLElement | null): void {
  game?.scrollIntoView({ block: 'nearest' });
}

/** Paste a fumen, edit its first page, copy a link to the result, and play from it. */
export function FumenEditor(): ReactNode {
  const [board, setBoard] = useState(
    () => fromFumen(toFumen([{ board: ['G...GGGGGG', 'GG.GGGGGGG'] }]))[0].board,
  );
  const [message, setMessage] = useState('');
  const [store, setStore] = useState<GameStore>();
  const link = `https://fumen.zui.jp/?${toFumen([{ board }])}`;

  function read(text: string): void {
    try {
      if (text.trim()) setBoard(fromFumen(text)[0].board);
      setMessage('');
    } catch (error) {
      setMessage((error as Error).message);
    }
  }

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setMessage('Copied.');
    } catch {
      setMessage(`Copy it from here: ${link}`);
    }
  }

  const play = (): void =>
    setStore(
      createGameStore({ board, rules: { extends: 'guideline', height: board.length }, practice: true }),
    );

  return (
    <div style={{ display: 'grid', gap: 12, gridTemplateColumns: 'minmax(0, 520px)' }}>
      <textarea
        aria-label="Paste a fumen, or a link to one"
        placeholder="Paste a fumen"
        onChange={({ target }) => read(target.value)}
      />
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
        <button onClick={() => void copy()}>Copy the link</button>
        <button onClick={store ? () => setStore(undefined) : play}>
          {store ? 'Back to the editor' : 'Play from here'}
        </button>
      </div>
      <div role="status" style={{ overflowWrap: 'anywhere' }}>
        {message}
      </div>
      <BoardEditor value={board} onChange={setBoard} hidden={!!store} />
      {store && (
        <Tetris
          store={store}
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
