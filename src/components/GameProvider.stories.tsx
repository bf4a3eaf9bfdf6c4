import type { Meta, StoryObj } from '@storybook/react-vite';
import { playedStore } from '../../stories/support.js';
import { Board } from './Board.js';
import { Score } from './Score.js';
import { GameProvider } from './GameProvider.js';

export default {
  title: 'Parts/GameProvider',
  component: GameProvider,
  parameters: { layout: 'centered' },
  argTypes: { store: { control: false }, children: { control: false } },
} satisfies Meta<typeof GameProvider>;

type Story = StoryObj<typeof GameProvider>;

const store = playedStore();

/** The parts inside show this store's game, wherever its loop runs. */
export const ForAStore: Story = {
  render: (args) => (
    <GameProvider {...args} store={store}>
      <Score />
    </GameProvider>
  ),
};

/** With no store, it sets only the look and the language of what is inside. */
export const ForALook: Story = { args: { theme: 'lcd', children: <Board board={['.T..', 'TTTI']} /> } };
