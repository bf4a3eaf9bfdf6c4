import { existsSync } from 'node:fs';
import { createGame, verifyReplay } from 'tetromino-kit/engine';

if (existsSync('node_modules/react')) throw new Error('Installing the kit brought React with it.');
const game = createGame();
game.start();
game.tick(1e6);
console.log(verifyReplay(game.getReplay()).outcome);
