import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { createLeaderboard, Refusal } from './leaderboard.js';

/** Room for the replay of more than an hour of fast play. */
const MAX_BODY = 200_000;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

async function readJson(request) {
  const chunks = [];
  let size = 0;
  // The rest of an oversized body is read and thrown away, so that its sender gets the answer.
  for await (const chunk of request) if ((size += chunk.length) <= MAX_BODY) chunks.push(chunk);
  if (size > MAX_BODY) throw new Refusal(413, `An entry is at most ${MAX_BODY} bytes.`);
  try {
    return JSON.parse(Buffer.concat(chunks)) ?? {};
  } catch {
    throw new Refusal(400, 'An entry is JSON.');
  }
}

/** The leaderboard's API, and the built page in `folder`. */
export function createLeaderboardServer(folder) {
  const leaderboard = createLeaderboard();
  const json = (value) => ['application/json', JSON.stringify(value)];

  async function answer(request) {
    const path = new URL(request.url, 'http://localhost').pathname;
    const route = `${request.method} ${path}`;
    if (route === 'POST /api/seed') return json({ seed: leaderboard.newSeed() });
    if (route === 'POST /api/scores') leaderboard.submit(await readJson(request));
    if (path === '/api/scores') return json(leaderboard.entries());
    const file = join(folder, path === '/' ? 'index.html' : path);
    const body = await readFile(file).catch(() => Promise.reject(new Refusal(404, 'Not found.')));
    return [TYPES[extname(file)] ?? 'application/octet-stream', body];
  }

  return createServer(async (request, response) => {
    try {
      const [type, body] = await answer(request);
      response.writeHead(200, { 'content-type': type }).end(body);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      response
        .writeHead(error.status ?? 500, { 'content-type': 'text/plain' })
        .end(error.status ? error.message : 'Server error.');
    }
  });
}
