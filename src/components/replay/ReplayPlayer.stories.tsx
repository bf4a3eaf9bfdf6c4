import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { createBot } from 'tetromino-kit/bot';
import { createGame } from 'tetromino-kit/engine';
import { ReplayPlayer } from './ReplayPlayer.js';

export default {
  title: 'Parts/ReplayPlayer',
  component: ReplayPlayer,
} satisfies Meta<typeof ReplayPlayer>;

type Story = StoryObj<typeof ReplayPlayer>;

const game = createGame({ seed: 12 });
game.start();
createBot(game).tick(20 * 60);
const replay = game.getReplay();

export const Paused: Story = { args: { replay } };

export const Playing: Story = {
  args: { replay, autoPlay: true },
  play: async ({ canvas }) => {
    await waitFor(() => expect(canvas.getByRole('slider')).not.toHaveValue('0'));
  },
};

export const Damaged: Story = { args: { replay: replay.slice(0, 40) } };
