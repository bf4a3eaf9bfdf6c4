import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tetris } from 'tetromino-kit';

export default {
  title: 'Play',
  component: Tetris,
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen', options: { showPanel: false } },
} satisfies Meta<typeof Tetris>;

export const Play: StoryObj<typeof Tetris> = {
  args: { demo: true, autoFocus: true, style: { height: '100vh', borderRadius: 0 } },
};
