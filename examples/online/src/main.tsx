import { StrictMode, useState, type ChangeEvent, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { OnlineVersus } from 'tetromino-kit/online';
import 'tetromino-kit/styles.css';

/** The server keeps this many characters of a name. */
const MAX_NAME = 24;

const room = new URLSearchParams(location.search).get('room');
const newRoom = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

const title = document.title;

/** Whoever has left to send the link sees in the tab's title that their friend has come. */
function callBack(): void {
  if (!document.hidden) return;
  document.title = 'Your opponent is here!';
  document.addEventListener('visibilitychange', () => (document.title = title), { once: true });
}

function App(): ReactNode {
  const [name, setName] = useState(sessionStorage.getItem('name') ?? '');

  function rename({ target }: ChangeEvent<HTMLInputElement>): void {
    setName(target.value);
    sessionStorage.setItem('name', target.value);
  }

  return (
    <>
      <p style={{ display: 'flex', flexWrap: 'wrap', gap: 8, justifyContent: 'space-between', margin: 8 }}>
        <label>
          Your name <input value={name} onChange={rename} size={10} />
        </label>
        {room ? <a href="/">Play anyone</a> : <a href={`/?room=${newRoom}`}>Play a friend</a>}
      </p>
      <div role="status" style={{ marginInline: 8 }}>
        {[...name.trim()].length > MAX_NAME &&
          `Your opponent will see only the first ${MAX_NAME} characters of your name.`}
      </div>
      <OnlineVersus
        url="/"
        name={name}
        room={room}
        link={location.href}
        autoStart={false}
        onOpponentFound={callBack}
        persist="online"
        sound
      />
    </>
  );
}

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
