import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ShapeWorkshop as ShapeWorkshopExample } from './recipes/ShapeWorkshop.js';
import shapeWorkshopCode from './recipes/ShapeWorkshop.tsx?raw';
import { Pentominoes as PentominoesExample } from './recipes/Pentominoes.js';
import pentominoesCode from './recipes/Pentominoes.tsx?raw';
import { Coffee as CoffeeExample } from './recipes/Coffee.js';
import coffeeCode from './recipes/Coffee.tsx?raw';
import { Survival as SurvivalExample } from './recipes/Survival.js';
import survivalCode from './recipes/Survival.tsx?raw';
import { recipe } from './support/stories.js';

/** Shapes, special cells and power-ups. Each one's code is a whole file to copy. */
const meta: Meta = { title: 'Recipes/Rules of your own' };
export default meta;

/** Edit the seven pictures of either C++ tutorial, and play the result. */
export const ShapeWorkshop: StoryObj = {
  ...recipe(ShapeWorkshopExample, shapeWorkshopCode),
  play: async ({ canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('O'), 'X');
    await expect(canvas.getByText(/shapes\.O row 4/)).toBeVisible();
    await userEvent.click(canvas.getByText('Start over'));
  },
};

/** The twelve pieces of five cells. */
export const Pentominoes: StoryObj = { ...recipe(PentominoesExample, pentominoesCode) };

/** A campaign with a logo piece, a bean that doubles its row, a bomb and two power-ups. A server can verify its score. */
export const Coffee: StoryObj = { ...recipe(CoffeeExample, coffeeCode) };

/** Garbage rises on a timer, faster and faster. */
export const Survival: StoryObj = { ...recipe(SurvivalExample, survivalCode) };
