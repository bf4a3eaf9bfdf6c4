import { Server } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express from 'express';
import { VersusRoom } from 'tetromino-kit/server';

const { HOST = '127.0.0.1', PORT = 2567, REDIS_URL, PUBLIC_ADDRESS = `${HOST}:${PORT}` } = process.env;

class LoggedRoom extends VersusRoom {
  onMatchOver({ winner, forfeited, players, replays }) {
    const names = players.map(({ name }) => name);
    console.log(JSON.stringify({ names, winner, forfeited, rounds: replays.length }));
  }

  onMatchAbandoned({ reason, players, replays }) {
    const names = players.map(({ name }) => name);
    console.log(JSON.stringify({ names, reason, rounds: replays.length }));
  }
}

const transport = new WebSocketTransport();
const server = new Server({
  transport,
  greet: false,
  express: (app) => app.use(express.static('dist')),
  // A player's socket goes to the process that has the room, so each one needs an address of its own.
  ...(REDIS_URL && {
    presence: new RedisPresence(REDIS_URL),
    driver: new RedisDriver(REDIS_URL),
    publicAddress: PUBLIC_ADDRESS,
  }),
});
server.define('versus', LoggedRoom).filterBy(['code']);

await server.listen(Number(PORT), HOST);
console.log(`http://${HOST}:${transport.server.address().port}`);
