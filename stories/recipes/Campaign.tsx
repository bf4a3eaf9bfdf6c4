import { useEffect, useState, type CSSProperties, type FormEvent, type ReactNode } from 'react';
import { EndScreen, HighScores, Score, Tetris, Timer, useResult, type HighScore } from 'tetromino-kit';
import 'tetromino-kit/styles.css';

const LOGO = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M5 16a7 8 0 0 1 14 0z" fill="%233b2418"/></svg>`;
const BRAND = {
  '--tk-font': 'Georgia, serif',
  '--tk-background': '#fbead7',
  '--tk-board': '#3b2418',
  '--tk-accent': '#a8431c',
  '--tk-cell-image': `url('${LOGO}')`,
  height: 'min(640px, 100svh - 32px)',
} as CSSProperties;

// These two stand in for your server, which should verify the replay before it sends a coupon.
const fetchTable = async (): Promise<HighScore[]> => [{ name: 'AAA', score: 18200 }];
const claimCoupon = async (email: string, replay: string): Promise<void> => console.log(email, replay);

function Reward(): ReactNode {
  const result = useResult();
  const [note, setNote] = useState('');
  if (!result) return null;
  const { score, replay } = result;

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    claimCoupon(`${new FormData(event.currentTarget).get('email')}`, replay).then(
      () => setNote('It is on its way.'),
      () => setNote('That did not go through. Try again.'),
    );
  }

  async function share(): Promise<void> {
    const text = `I scored ${score} in Bun Drop: ${location.href}`;
    if (navigator.share) return navigator.share({ text });
    await navigator.clipboard.writeText(text);
    setNote('Copied. Paste it anywhere.');
  }

  return (
    <>
      {score > 5000 && (
        <form onSubmit={send} className="tk-actions">
          <b style={{ width: '100%' }}>A free bun with the code BUN5000</b>
          <input name="email" type="email" required placeholder="E-mail" size={14} style={{ fontSize: 16 }} />
          <button className="tk-button">Send it</button>
        </form>
      )}
      <button className="tk-button" onClick={() => share().catch(() => setNote('Not shared.'))}>
        Share
      </button>
      <div role="status">{note}</div>
    </>
  );
}

function RemoteTable(): ReactNode {
  const [entries, setEntries] = useState<HighScore[]>();
  useEffect(() => void fetchTable().then(setEntries, () => setEntries([])), []);
  return <HighScores entries={entries} loading={!entries} />;
}

export function Campaign(): ReactNode {
  return (
    <Tetris
      mode="ultra"
      countdown={3}
      colorScheme="light"
      style={BRAND}
      messages={{ game: 'Bun Drop' }}
      panels={[<img key="logo" src={LOGO} alt="" />, <Score key="score" />, <Timer key="time" />]}
      screens={{ over: <EndScreen title="Nice stack!" children={<Reward />} />, highScores: <RemoteTable /> }}
    />
  );
}
