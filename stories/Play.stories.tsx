import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tetris } from 'tetromino-kit';
import { gameControls, gamePresets } from './support/controls.js';

export default {
  title: 'Getting started/Play',
  component: Tetris,
  tags: ['!autodocs'],
  argTypes: gameControls,
  parameters: { presets: gamePresets, layout: 'fullscreen', options: { showPanel: false } },
} satisfies Meta<typeof Tetris>;

export const Game: StoryObj<typeof Tetris> = {
  args: { demo: true, autoFocus: true, style: { height: '100vh', borderRadius: 0 } },
};
