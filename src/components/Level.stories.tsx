import type { Meta, StoryObj } from '@storybook/react-vite';
import { inGame } from '../../stories/support.js';
import { Level } from './Level.js';

export default { title: 'Parts/Level', component: Level, parameters: { layout: 'centered' } } satisfies Meta<
  typeof Level
>;

type Story = StoryObj<typeof Level>;

export const FromProps: Story = { args: { value: 7 } };

/** With no props, it follows the game around it. */
export const InAGame: Story = { decorators: [inGame()] };
