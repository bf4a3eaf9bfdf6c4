import type { Meta, StoryObj } from '@storybook/react-vite';
import { inGame } from '../../stories/support.js';
import { Timer } from './Timer.js';

export default { title: 'Parts/Timer', component: Timer, parameters: { layout: 'centered' } } satisfies Meta<
  typeof Timer
>;

type Story = StoryObj<typeof Timer>;

export const FromProps: Story = { args: { value: 83 } };

/** With no props, it follows the game around it. */
export const InAGame: Story = { decorators: [inGame()] };

export const Countdown: Story = { decorators: [inGame({ mode: 'ultra' })] };
