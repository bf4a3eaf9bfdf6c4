import type { Meta, StoryObj } from '@storybook/react-vite';
import { inGame } from '../../stories/support.js';
import { Board } from './Board.js';

export default {
  title: 'Parts/Board',
  component: Board,
  parameters: { layout: 'centered' },
  argTypes: { board: { control: 'object' } },
} satisfies Meta<typeof Board>;

type Story = StoryObj<typeof Board>;

/** Rows as an array or as text. A diagram needs no game, and loads no engine. */
export const Diagram: Story = {
  args: { board: ['..........', 'LL........', 'GG....SSOO', 'G...GGGGOO', 'GG.GGGGGGG'] },
};

export const WithPieceAndGhost: Story = {
  args: {
    board: [...Array<string>(4).fill('..........'), 'GGG...GGGG', 'GGGG.GGGGG'],
    piece: {
      type: 'T',
      cells: [
        [3, 0],
        [4, 0],
        [5, 0],
        [4, 1],
      ],
    },
    ghost: {
      type: 'T',
      cells: [
        [3, 4],
        [4, 4],
        [5, 4],
        [4, 5],
      ],
    },
  },
};

export const ClearingRows: Story = {
  args: { board: ['J.......OO', 'JJJIIIILOO', 'GGGG.GGGGG'], clearing: [1] },
};

/** With no props, it follows the game around it. */
export const InAGame: Story = { decorators: [inGame()] };

/** `rows` keeps the lowest ones. */
export const Cropped: Story = { args: { rows: 6 }, decorators: [inGame()] };

/** A game's board has `data-danger` once the stack fills three quarters of it. */
export const InDanger: Story = {
  decorators: [
    inGame({
      mode: { type: 'puzzle', goal: 'perfectClear' },
      pieces: 'O',
      board: Array<string>(16).fill('GG......GG'),
    }),
  ],
};
