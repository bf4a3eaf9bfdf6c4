// A worker of bench/online.js: some of the players. Each is the real client, with a bot at its keys.
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { createClient } from '../../src/online/client/client.ts';
import { colyseusTransport } from '../../src/online/client/colyseus.ts';
import { dropPiece } from './drop-piece.js';

/** The players share the machine with the server, and have to keep up. So they act only every third tick. */
const TURN_MS = 50;
const TICKS_PER_PIECE = 40;

const now = () => performance.now();

const { url, codes, seconds, isTimed } = workerData;
// On Linux, this changes only the calling thread.
if (!isTimed) setPriority(constants.priority.PRIORITY_LOW);
const wait = (time) => new Promise((resolve) => setTimeout(resolve, time));
const clients = [];
const turns = [];
let [delays, pieces] = [[], 0];

/** `sent` has the times of this player's attacks in the round, and `received` those of the opponent's. */
function addPlayer(code, sent, received) {
  let [game, dueAt, arrived] = [];

  function onMessage(message, forward) {
    forward(message);
    if (client.games()?.[0] !== game) beginRound();
    client.step();
    for (const [id] of message.round?.packets ?? [])
      if (id === arrived) delays.push(now() - received[arrived++]);
  }

  function beginRound() {
    [game, arrived, sent.length] = [client.games()?.[0], 0, 0];
    if (!game) return;
    game.events = [];
    dueAt = game.ticks + Math.random() * TICKS_PER_PIECE;
  }

  const openSocket = (_, reconnectToken, handlers) =>
    colyseusTransport(url, () => ({ name: 'Player' }))(code, reconnectToken, {
      ...handlers,
      onMessage: (message) => onMessage(message, handlers.onMessage),
    });
  const client = createClient({ openSocket, now, random: Math.random, isVisible: () => true, onChange() {} });

  turns.push(() => {
    client.step();
    if (!game) return;
    if (game.status === 'playing' && game.falling && game.ticks >= dueAt) {
      dueAt += TICKS_PER_PIECE;
      dropPiece(game, (button) => [true, false].forEach((isDown) => client.setButton(button, isDown)));
    }
    for (const [name] of game.events.splice(0)) {
      if (name === 'attack') sent.push(now());
      else if (name === 'lock') pieces++;
    }
    client.askForRematch();
  });
  clients.push(client);
  client.join(code);
}

setInterval(() => turns.forEach((turn) => turn()), TURN_MS);
for (const code of codes) {
  const attacks = [[], []];
  addPlayer(code, attacks[0], attacks[1]);
  addPlayer(code, attacks[1], attacks[0]);
  await wait(53);
}
// The last countdown ends.
await wait(10_000);
parentPort.postMessage('ready');
await once(parentPort, 'message');

[delays, pieces] = [[], 0];
await wait(seconds * 1000);
const views = clients.map((client) => client.view());
parentPort.postMessage({
  delays,
  pieces,
  seated: views.filter(({ status, snapshot }) => status === 'open' && snapshot?.stage !== 'waiting').length,
  forfeits: views.filter(({ snapshot }) => snapshot?.result?.forfeited === snapshot?.seat).length,
});
