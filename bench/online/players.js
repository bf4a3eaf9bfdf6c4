import { createBot } from '../../src/bot/index.ts';
import { gameOf } from '../../src/engine/game.ts';
import { createClient } from '../../src/online/client/client.ts';
import { TICK_MS } from '../../src/online/protocol.ts';
import { colyseusAt } from '../../src/store/online/colyseus.ts';

const now = () => performance.now();

/** Fills so many rooms with two players each, who play on until `stop`. */
export async function startPlayers(url, matches) {
  const clients = [];
  const turns = [];
  let [delays, pieces] = [[], 0];

  /** `sent` has the times of this player's attacks in the round, and `received` those of the opponent's. */
  function addPlayer(code, sent, received) {
    let [play, bot, arrived] = [];

    function onUpdate(update, tell) {
      tell(update);
      if (client.plays()?.[0] !== play) beginRound();
      client.step();
      for (const [id] of update.pulse?.packets ?? [])
        if (id === arrived) delays.push(now() - received[arrived++]);
    }

    function beginRound() {
      [play, arrived, sent.length] = [client.plays()?.[0], 0, 0];
      if (!play) return;
      play.events = [];
      const press = (button) => client.setButton(button, true);
      const release = (button) => client.setButton(button, false);
      bot = createBot({ ...gameOf(play), press, release }, { level: 'medium', piecesPerSecond: 1.5 });
    }

    const dial = (_, ticket, handlers) =>
      colyseusAt(url, () => ({ name: 'Player' }))(code, ticket, {
        ...handlers,
        onUpdate: (update) => onUpdate(update, handlers.onUpdate),
      });
    const client = createClient({ dial, now, random: Math.random, isVisible: () => true, onChange() {} });

    turns.push(() => {
      client.step();
      if (!play) return;
      bot.act();
      for (const [name] of play.events.splice(0)) {
        if (name === 'attack') sent.push(now());
        else if (name === 'lock') pieces++;
      }
      client.askForRematch();
    });
    clients.push(client);
    client.join(code);
  }

  const timer = setInterval(() => turns.forEach((turn) => turn()), TICK_MS);
  for (let match = 0; match < matches; match++) {
    const attacks = [[], []];
    addPlayer(`room ${match}`, attacks[0], attacks[1]);
    addPlayer(`room ${match}`, attacks[1], attacks[0]);
    await new Promise((resolve) => setTimeout(resolve, 37));
  }

  return {
    forget: () => ([delays, pieces] = [[], 0]),
    stop() {
      clearInterval(timer);
      const views = clients.map((client) => client.view());
      for (const client of clients) client.leave();
      return {
        delays,
        pieces,
        seated: views.filter(({ standing, table }) => standing === 'open' && table?.stage !== 'waiting')
          .length,
        forfeits: views.filter(({ table }) => table?.verdict?.forfeited === table?.seat).length,
      };
    },
  };
}
