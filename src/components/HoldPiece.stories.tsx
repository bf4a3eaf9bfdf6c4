import type { Meta, StoryObj } from '@storybook/react-vite';
import { inGame } from '../../stories/support.js';
import { HoldPiece } from './HoldPiece.js';

export default {
  title: 'Parts/HoldPiece',
  component: HoldPiece,
  parameters: { layout: 'centered' },
} satisfies Meta<typeof HoldPiece>;

type Story = StoryObj<typeof HoldPiece>;

export const Holding: Story = { args: { piece: 'T' } };

export const Empty: Story = { args: { piece: null } };

/** With no props, it follows the game around it. */
export const InAGame: Story = { decorators: [inGame()] };
