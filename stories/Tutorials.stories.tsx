import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Tetris } from 'tetromino-kit';
import { ConsoleFormula, WinapiFormula } from './TurningFormulas.js';

export default {
  title: 'Tutorial games',
  tags: ['!autodocs'],
  parameters: { options: { showPanel: false } },
} satisfies Meta;

export const TutorialGames: StoryObj = {
  name: 'Tutorial games',
  render: () => (
    <div className="row">
      <section>
        <h2>The console game</h2>
        <Tetris rules="console" style={{ height: 460 }} />
        <p>
          Its program never turns a piece. Each shape is 16 characters that stand for a 4 × 4 box, and a turn
          only changes the order in which they are read: one index formula for each quarter turn.
        </p>
        <ConsoleFormula />
      </section>
      <section>
        <h2>The WinAPI game</h2>
        <Tetris rules="winapi" style={{ height: 460 }} />
        <p>
          Here a piece is four points, and a turn moves each about the second: (x, y) goes to (x0 − (y − y0),
          y0 + (x − x0)). That centre is a cell, not a corner, which is why the O wobbles.
        </p>
        <WinapiFormula />
      </section>
    </div>
  ),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Turn the console piece'));
    await userEvent.click(canvas.getByText('Turn the WinAPI piece'));
    await expect(canvas.getByText(/index = 12 \+ y − 4x/)).toBeVisible();
    await expect(canvas.getByText('(2, 2) (1, 2) = (x0, y0) (1, 1) (0, 2)')).toBeVisible();
  },
};
