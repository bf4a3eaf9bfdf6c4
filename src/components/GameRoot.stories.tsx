import type { Meta, StoryObj } from '@storybook/react-vite';
import { optionControls } from '../../stories/support.js';
import { Board } from './Board.js';
import { NextPiece } from './NextPiece.js';
import { Overlay } from './Overlay.js';
import { Score } from './Score.js';
import { GameRoot } from './GameRoot.js';

export default {
  title: 'Parts/GameRoot',
  component: GameRoot,
  parameters: { layout: 'centered' },
  argTypes: optionControls,
} satisfies Meta<typeof GameRoot>;

type Story = StoryObj<typeof GameRoot>;

export const Minimal: Story = {
  render: (args) => (
    <GameRoot {...args} style={{ display: 'flex', gap: 12 }}>
      <Board />
      <div style={{ display: 'grid', gap: 12, alignContent: 'start' }}>
        <NextPiece />
        <Score />
      </div>
      <Overlay />
    </GameRoot>
  ),
};

export const Playing: Story = { ...Minimal, args: { autoStart: true, rules: 'nes', startLevel: 5 } };
