import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { EndScreen, HighScores, PauseScreen, StartScreen, Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';
import { EntryForm } from './EntryForm.jsx';
import { useAnswer } from './use-answer.js';
import { useUnsent } from './use-unsent.js';

function App() {
  const [starts, setStarts] = useState(0);
  const [name, setName] = useState('');
  const [accepted, setAccepted] = useState();
  const [note, setNote] = useState('');
  const unsent = useUnsent();
  // Each game uses up a seed. A changed option waits for the next start, so the next is fetched at once.
  const deal = useAnswer('POST', 'seed', starts);
  const scores = useAnswer('GET', 'scores', accepted);
  const seed = deal.isStale ? undefined : deal.answer.seed;
  const [game] = unsent.games;

  function onStart() {
    setStarts((count) => count + 1);
    setNote('');
  }

  function onGameOver(result) {
    // The server's seeds are text. A game that had none drew a number of its own.
    if (typeof result.seed === 'string') unsent.keep(result);
    else setNote('This game began without the server, so it cannot be ranked.');
  }

  function onAccepted(answer) {
    unsent.drop(game);
    setAccepted(answer);
    setNote(`Accepted: you are number ${answer.rank}.`);
  }

  const warning = !seed && (
    <div role="status">
      {deal.problem?.message ?? 'Asking the server for a game…'} A game that starts now cannot be ranked.
    </div>
  );
  const entry = (
    <>
      <b role="status">{note}</b>
      {game && (
        <EntryForm
          key={game.seed}
          game={game}
          name={name}
          onName={setName}
          onAccepted={onAccepted}
          onDiscard={() => unsent.drop(game)}
        />
      )}
      {warning}
    </>
  );
  const table =
    scores.problem && !scores.answer ? (
      <p>{scores.problem.message} The table will show when it is back.</p>
    ) : (
      <HighScores
        entries={scores.answer}
        loading={scores.isStale}
        highlight={scores.answer?.findIndex(({ id }) => id === accepted?.id)}
      />
    );

  return (
    <>
      <Tetris
        seed={seed}
        persist="leaderboard"
        onStart={onStart}
        onGameOver={onGameOver}
        screens={{
          ready: <StartScreen title="Leaderboard">{entry}</StartScreen>,
          paused: <PauseScreen>{warning}</PauseScreen>,
          over: <EndScreen>{entry}</EndScreen>,
          highScores: table,
        }}
      />
      <h1>The best ten</h1>
      {table}
    </>
  );
}

createRoot(document.getElementById('app')).render(<App />);
