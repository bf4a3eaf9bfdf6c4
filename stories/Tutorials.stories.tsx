import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { TutorialGames as Games } from './recipes/TutorialGames.js';
import code from './recipes/TutorialGames.tsx?raw';
import { recipe } from './support/stories.js';

export default {
  title: 'Games/Tutorial games',
  tags: ['!autodocs'],
  parameters: { options: { showPanel: false } },
} satisfies Meta;

export const TutorialGames: StoryObj = {
  ...recipe(Games, code),
  name: 'Tutorial games',
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Turn the console piece'));
    await userEvent.click(canvas.getByText('Turn the WinAPI piece'));
    await expect(canvas.getByText(/index = 12 \+ y − 4x/)).toBeVisible();
    await expect(canvas.getByText('(2, 2) (1, 2) = (x0, y0) (1, 1) (0, 2)')).toBeVisible();
  },
};
