// A server in a process of its own, for tests that send it signals. Its hooks take a second, as a database might.
import { setTimeout } from 'node:timers/promises';
import { Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { VersusRoom } from 'tetromino-kit/server';

const { devMode, redis, port = 0, publicAddress, ...options } = JSON.parse(process.argv[2]);

async function save({ replays, winner, forfeited, reason }) {
  await setTimeout(1000);
  await new Promise((sent) => process.send({ rounds: replays.length, winner, forfeited, reason }, sent));
}

class SavingRoom extends VersusRoom {
  onMatchOver = save;
  onMatchAbandoned = save;
}

const transport = new WebSocketTransport();
const shared = redis && { presence: new RedisPresence(redis), driver: new RedisDriver(redis), publicAddress };
const server = new Server({ transport, greet: false, devMode, ...shared });
server.define('versus', SavingRoom, options).filterBy(['code']);
await server.listen(port, '127.0.0.1');
process.send(transport.server.address().port);
