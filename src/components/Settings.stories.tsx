import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inGame } from '../../stories/support.js';
import { Settings } from './Settings.js';

export default { title: 'Parts/Settings', component: Settings } satisfies Meta<typeof Settings>;

type Story = StoryObj<typeof Settings>;

export const Guideline: Story = { decorators: [inGame()] };

/** Binding a key that is in use takes it from its action, and says so. */
export const Conflict: Story = {
  decorators: [inGame()],
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: /^Hold/ }));
    await userEvent.keyboard('[KeyZ]');
    await expect(canvas.getByRole('status')).toHaveTextContent('Z was the key for “Turn left”');
  },
};

export const ForNesRules: Story = { decorators: [inGame({ rules: 'nes' })] };
