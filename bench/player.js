// A player who knows only what the page shows, and has only its keys. The thinking is done here, not in the page.
import { setTimeout as sleep } from 'node:timers/promises';
import { createBot } from 'tetromino-kit/bot';
import { createGame } from 'tetromino-kit/engine';
import { KEYS } from '../scripts/keys.js';

const PIECE_MS = 400;

/** The first board on the page, with its piece and queue. */
const look = (page) =>
  page.evaluate(() => {
    const lettersIn = (element) => [...element.children].map((cell) => cell.dataset.piece ?? '.').join('');
    const board = document.querySelector('.tk-board');
    return {
      status: document.querySelector('.tk-root').dataset.status,
      board: [...board.querySelectorAll('.tk-row')].map(lettersIn),
      piece: lettersIn(board.querySelector('.tk-piece'))[0],
      next: document.querySelector('.tk-next-piece').ariaLabel.split(':')[1],
    };
  });

/** The buttons that a bot presses for one piece. It has no hold, which it would have to remember. */
function buttonsFor({ board, piece, next }) {
  const game = createGame({ rules: { extends: 'guideline', hold: false }, board, pieces: piece + next });
  const buttons = [];
  const { press } = game;
  game.press = (button) => (buttons.push(button), press(button));
  game.start();
  const bot = createBot(game, { level: 'hard', piecesPerSecond: Infinity });
  while (game.getState().status === 'playing' && !buttons.includes('hardDrop')) bot.tick();
  return buttons;
}

/** Plays for so long at 2.5 pieces a second, again after a loss, and returns the number of pieces. */
export async function play(page, milliseconds) {
  let pieces = 0;
  for (const end = Date.now() + milliseconds; Date.now() < end;) {
    const seen = await look(page);
    if (seen.status === 'ready' || seen.status === 'over') {
      await sleep(1000);
      await page.keyboard.press('Enter');
      await sleep(100);
      while (await page.evaluate(() => document.querySelector('[data-countdown]'))) await sleep(100);
    } else if (seen.status !== 'playing' || !seen.piece) await sleep(50);
    else {
      const buttons = buttonsFor(seen);
      for (const button of buttons) {
        await Promise.all([page.keyboard.press(KEYS[button]), sleep(PIECE_MS / buttons.length)]);
      }
      pieces++;
    }
  }
  return pieces;
}
