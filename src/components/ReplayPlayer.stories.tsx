import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { playedStore } from '../../stories/support.js';
import { ReplayPlayer } from './ReplayPlayer.js';

export default {
  title: 'Parts/ReplayPlayer',
  component: ReplayPlayer,
  parameters: { layout: 'centered' },
} satisfies Meta<typeof ReplayPlayer>;

type Story = StoryObj<typeof ReplayPlayer>;

const replay = playedStore({}, 60).getState().actions.getReplay();

export const Paused: Story = { args: { replay } };

export const Playing: Story = {
  args: { replay, autoPlay: true },
  play: async ({ canvas }) => {
    await waitFor(() => expect(canvas.getByRole('slider')).not.toHaveValue('0'));
  },
};

export const Damaged: Story = { args: { replay: replay.slice(0, 40) } };
