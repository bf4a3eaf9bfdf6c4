import { useId, useRef, type ReactNode } from 'react';
import { useResult } from 'tetromino-kit';
import { isDone, type Entry, type Submission } from './use-entry';

interface EntryFormProps {
  entry: Entry;
  name: string;
  onNameChange: (name: string) => void;
}

const SEND_LABELS = { unsent: 'Send', sending: 'Sending…', accepted: 'Sent', discarded: 'Send' };

function answerTo({ status, receipt, problem }: Submission): string {
  if (receipt) return `Accepted: you are number ${receipt.rank}.`;
  if (status === 'discarded') return 'This game was discarded.';
  if (!problem) return '';
  return problem.refused ? problem.message : `${problem.message} Your game is kept: send it again.`;
}

/**
 * Asks for a name, and sends one game. Its controls stay when their work is done: if they went, a second
 * click or Enter would reach the game behind them and start another.
 */
export function EntryForm({ entry, name, onNameChange }: EntryFormProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const answerId = useId();
  const result = useResult();
  const { game } = entry;
  if (!game) return null;

  const isEarlier = game.seed !== result?.seed;
  const isLocked = game.status !== 'unsent';
  const endedAt = new Date(game.endedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

  function showNext(): void {
    entry.advance();
    input.current?.focus();
  }

  return (
    <form
      className="entry"
      onSubmit={(event) => {
        event.preventDefault();
        entry.send(name);
      }}
    >
      {isEarlier && <b>This is for an earlier game, which ended on {endedAt}.</b>}
      <label>
        Your name, for {game.score.toLocaleString('en')} points
        {/* The server alone judges a name. `maxLength` would cut it silently, and `required` speaks in the browser's words. */}
        <input
          ref={input}
          value={game.receipt?.name ?? name}
          readOnly={isLocked}
          aria-invalid={game.problem?.refused === 'name'}
          aria-describedby={answerId}
          onChange={({ target }) => onNameChange(target.value)}
        />
      </label>
      <div className="tk-actions">
        {/* A `disabled` button would lose the focus. */}
        <button className="tk-button" aria-disabled={isLocked}>
          {SEND_LABELS[game.status]}
        </button>
        {(isEarlier || game.problem?.refused === 'game') && (
          <button type="button" className="tk-button" aria-disabled={isLocked} onClick={entry.discard}>
            Discard it
          </button>
        )}
      </div>
      <b id={answerId} role="status">
        {answerTo(game)}
      </b>
      {isDone(game) && entry.hasMore && (
        <button type="button" className="tk-button" onClick={showNext}>
          Show an unsent game
        </button>
      )}
    </form>
  );
}
