import type { Meta, StoryObj } from '@storybook/react-vite';
import { inGame } from '../../stories/support.js';
import { NextPiece } from './NextPiece.js';

export default {
  title: 'Parts/NextPiece',
  component: NextPiece,
  parameters: { layout: 'centered' },
  argTypes: { pieces: { control: 'text' } },
} satisfies Meta<typeof NextPiece>;

type Story = StoryObj<typeof NextPiece>;

export const FromProps: Story = { args: { pieces: 'TIO' } };

/** With no props, it follows the game around it. */
export const InAGame: Story = { decorators: [inGame()] };

export const JustOne: Story = { args: { count: 1 }, decorators: [inGame()] };

export const UprightSpawn: Story = { args: { pieces: 'L', rules: 'winapi' } };
