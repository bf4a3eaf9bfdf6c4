import { connect, createServer } from 'node:net';
import { Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { onTestFinished } from 'vitest';
import { createClient } from '../../src/online/client/client.js';
import { colyseusTransport } from '../../src/online/client/colyseus.js';

/** Starts Colyseus in this process, on a free port of loopback. There can be one for each test file. */
export async function startServer(Room) {
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define('versus', Room).filterBy(['code']);
  await server.listen(0, '127.0.0.1');
  const { port } = transport.server.address();
  let stopping;
  return { port, url: `ws://127.0.0.1:${port}`, stop: () => (stopping ??= server.gracefullyShutdown(false)) };
}

/** A way to a port of loopback that can be cut, until the test ends. */
export async function startRelay(port) {
  const sockets = new Set();
  let isDown = false;
  let handshakesToCut = 0;
  const relay = createServer((near) => {
    if (isDown) return near.destroy();
    const far = connect(port, '127.0.0.1');
    far.on('data', (data) => {
      if (handshakesToCut === 0 || !data.includes('101 Switching Protocols')) return;
      handshakesToCut--;
      far.unpipe(near);
      near.destroy();
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on('error', () => {})
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });
  await new Promise((resolve) => relay.listen(0, '127.0.0.1', resolve));
  function cut() {
    isDown = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => void (cut(), relay.close()));
  return {
    url: `ws://127.0.0.1:${relay.address().port}`,
    cut,
    mend: () => (isDown = false),
    cutNextHandshake: () => handshakesToCut++,
  };
}

/** The real client in real time, until the test ends. */
export function enter(url, { code = '', reconnectToken, ...identity } = {}) {
  const client = createClient({
    openSocket: colyseusTransport(url, () => identity),
    now: () => performance.now(),
    random: Math.random,
    isVisible: () => true,
    onChange() {},
  });
  const timer = setInterval(() => client.step(), 16);
  onTestFinished(() => void (clearInterval(timer), client.leave()));
  client.join(code, reconnectToken);
  return client;
}

export const statusOf = (client) => client.view().status;
export const snapshotOf = (client) => client.view().snapshot;
export const isPlaying = (client) => snapshotOf(client)?.stage === 'round' && client.games()[0].ticks > 0;

/** Drops pieces until the client's own game has ended. */
export async function topOut(client) {
  while (isPlaying(client) && !client.games()[0].outcome) {
    client.setButton('hardDrop', true);
    client.setButton('hardDrop', false);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
