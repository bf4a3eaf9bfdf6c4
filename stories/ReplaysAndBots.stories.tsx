import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Review as ReviewExample } from './recipes/Review.js';
import reviewCode from './recipes/Review.tsx?raw';
import { SprintRace as SprintRaceExample } from './recipes/SprintRace.js';
import sprintRaceCode from './recipes/SprintRace.tsx?raw';
import { OpenerTrainer as OpenerTrainerExample } from './recipes/OpenerTrainer.js';
import openerTrainerCode from './recipes/OpenerTrainer.tsx?raw';
import { BotWorkshop as BotWorkshopExample } from './recipes/BotWorkshop.js';
import botWorkshopCode from './recipes/BotWorkshop.tsx?raw';
import { recipe } from './support/stories.js';

/** Tools for players and for students. Each one's code is a whole file to copy. */
const meta: Meta = { title: 'Recipes/Replays and bots' };
export default meta;

/** Charts that seek on a click, practice from any piece, and the game as a fumen. */
export const Review: StoryObj = {
  ...recipe(ReviewExample, reviewCode),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Next piece' }));
    await expect(canvas.getByRole('slider')).not.toHaveValue('0');
  },
};

/** A sprint against the player's own best, with splits. */
export const SprintRace: StoryObj = { ...recipe(SprintRaceExample, sprintRaceCode) };

/** The next place is marked on the live board. */
export const OpenerTrainer: StoryObj = { ...recipe(OpenerTrainerExample, openerTrainerCode) };

/** A bot in a text box, which runs in a worker against each level. */
export const BotWorkshop: StoryObj = { ...recipe(BotWorkshopExample, botWorkshopCode) };
