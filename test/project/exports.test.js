import { expect, test } from 'vitest';
import { entries } from '../../scripts/entries.js';

// An export stays for good. Add to these lists with care, and never take from them.
test.each(
  Object.entries({
    '': `Board BoardEditor Callout Diagram EndScreen Finesse GameProvider GameRoot Goal HighScores HoldPiece KeyHints Level Lines Menu NextPiece Overlay
    Pace PauseScreen ReplayPlayer Score Settings Stage StartScreen Stats Tetris Tetromino TetrominoError Timer Toolbar
    TouchControls createGameStore useChoices useGame useGameActions useGameEvent useGameLoop useHighScores useMenu
    useMessages useResult useSettings`,
    '/engine': 'TetrominoError createGame createMatch levelsOf resumeGame verifyMatch verifyReplay',
    '/bot': 'createBot suggest',
    '/versus': 'IncomingGarbage Versus',
    '/online': 'OnlineVersus',
    '/server': 'VersusRoom',
    '/fumen': 'fromFumen toFumen',
    '/locales': 'en ru zh',
  }),
)('tetromino-kit%s exports just these', async (path, names) => {
  expect(Object.keys(await import(entries[path])).sort()).toEqual(names.split(/\s+/));
});
