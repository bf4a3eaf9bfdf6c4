import type { Meta, StoryObj } from '@storybook/react-vite';
import { Tetris } from 'tetromino-kit';
import { puzzles } from './puzzles.js';
import { DailyChallenge } from './recipes/DailyChallenge.js';
import dailyCode from './recipes/DailyChallenge.tsx?raw';
import { gameControls, gamePresets } from './support/controls.js';
import { recipe } from './support/stories.js';

/** Any rule set plays in any mode, and both are plain data. An option that changes during a game waits for the next start. */
const meta: Meta<typeof Tetris> = {
  title: 'Games/Rules and modes',
  component: Tetris,
  args: { style: { height: 520 } },
  argTypes: gameControls,
  parameters: {
    presets: gamePresets,
    controls: { include: ['rules', 'mode', 'seed', 'startLevel', 'board', 'pieces'] },
  },
};
export default meta;

type Story = StoryObj<typeof Tetris>;

/** Modern play: bags, hold, kicks, T-spins. */
export const Guideline: Story = { args: { rules: 'guideline' } };
/** No hold, no ghost, no hard drop and no second chances. */
export const Nes: Story = { args: { rules: 'nes', startLevel: 5 } };
/** The C++ console tutorial, tick for tick. */
export const Console: Story = { args: { rules: 'console' } };
/** The C++ WinAPI tutorial. */
export const Winapi: Story = { args: { rules: 'winapi' } };

export const Marathon: Story = { args: { mode: { type: 'marathon', lines: 150 } } };
export const Sprint: Story = { args: { mode: 'sprint' } };
export const Ultra: Story = { args: { mode: 'ultra' } };
export const Dig: Story = { args: { mode: 'dig' } };
export const Zen: Story = { args: { mode: 'zen' } };

/** Every rule set with every mode. */
export const Picker: Story = { args: { choices: { rules: true, mode: true } } };
export const FourWide: Story = { args: { rules: { extends: 'guideline', width: 4 } } };
/** The date is the seed, so everyone gets the same pieces today. */
export const Daily: StoryObj = { ...recipe(DailyChallenge, dailyCode) };

/** A piece can still slide after it has landed. */
export const PuzzleTuck: Story = { args: puzzles.tuck };
/** A T-spin needs a roof. */
export const PuzzleRoof: Story = { args: puzzles.roof };
/** One of the four pieces is not needed. */
export const PuzzleSweep: Story = { args: puzzles.sweep };
