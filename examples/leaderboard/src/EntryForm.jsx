import { useState } from 'react';
import { api } from './api.js';

/** Asks for a name, and sends one game. Whatever goes wrong, the game stays until it is accepted or discarded. */
export function EntryForm({ game, name, onName, onAccepted, onDiscard }) {
  const [isSending, setSending] = useState(false);
  const [problem, setProblem] = useState();

  async function send(event) {
    event.preventDefault();
    if (isSending) return;
    setSending(true);
    setProblem(undefined);
    try {
      onAccepted(await api('POST', 'scores', { ...game, name }));
    } catch (error) {
      setProblem(error);
    }
    setSending(false);
  }

  return (
    <form className="tk-actions" onSubmit={send}>
      <label style={{ display: 'grid', gap: 4, width: '100%' }}>
        Your name, for {game.score.toLocaleString('en')} points
        <input
          value={name}
          maxLength={20}
          required
          pattern=".*\S.*"
          style={{ minWidth: 0, fontSize: 16 }}
          onChange={({ target }) => onName(target.value)}
        />
      </label>
      <button className="tk-button">{isSending ? 'Sending…' : 'Send'}</button>
      {problem?.isFinal && (
        <button type="button" className="tk-button" onClick={onDiscard}>
          Discard it
        </button>
      )}
      <div role="alert">
        {problem && `${problem.message} ${problem.isFinal ? '' : 'Your game is kept: send it again.'}`}
      </div>
    </form>
  );
}
