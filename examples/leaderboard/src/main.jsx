import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { HighScores, Tetris } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

async function api(method, path, body) {
  const response = await fetch(`/api/${path}`, { method, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function App() {
  const [name, setName] = useState('Anonymous');
  const [seed, setSeed] = useState();
  const [entries, setEntries] = useState([]);
  const [problem, setProblem] = useState('');
  const showProblem = (error) => setProblem(error.message);
  // A new seed applies at the next start, so it can be fetched as soon as the last one is in play.
  const fetchSeed = () => api('POST', 'seed').then((answer) => setSeed(answer.seed), showProblem);

  useEffect(() => {
    fetchSeed();
    api('GET', 'scores').then(setEntries, showProblem);
  }, []);

  function submit({ seed, replay }) {
    setProblem('');
    api('POST', 'scores', { name, seed, replay }).then(setEntries, showProblem);
  }

  return (
    <>
      <h1>Leaderboard</h1>
      <p>
        <label>
          Your name <input value={name} maxLength={20} onChange={({ target }) => setName(target.value)} />
        </label>
      </p>
      {seed && <Tetris seed={seed} onStart={fetchSeed} onGameOver={submit} />}
      <p role="alert">{problem}</p>
      <HighScores entries={entries} />
    </>
  );
}

createRoot(document.getElementById('app')).render(<App />);
