import { openLeaderboard } from './leaderboard.js';
import { createLeaderboardServer } from './server.js';

const { DATABASE = 'leaderboard.db', PORT = 3000 } = process.env;

const server = createLeaderboardServer(openLeaderboard(DATABASE), 'dist').listen(PORT, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
