import type { Meta, StoryObj } from '@storybook/react-vite';
import { inGame } from '../../stories/support/stories.js';
import { Timer } from './Timer.js';

export default {
  title: 'Parts/Timer',
  component: Timer,
  args: { style: { width: 'fit-content' } },
} satisfies Meta<typeof Timer>;

type Story = StoryObj<typeof Timer>;

export const FromProps: Story = { args: { value: 83 } };

/** With no props, it follows the game around it. */
export const InAGame: Story = { render: (args) => inGame(<Timer {...args} />) };

export const Countdown: Story = { render: (args) => inGame(<Timer {...args} />, { mode: 'ultra' }) };
