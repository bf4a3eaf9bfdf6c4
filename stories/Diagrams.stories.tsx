import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Article as ArticleExample } from './recipes/Article.js';
import articleCode from './recipes/Article.tsx?raw';
import { FumenViewer as FumenViewerExample } from './recipes/FumenViewer.js';
import fumenViewerCode from './recipes/FumenViewer.tsx?raw';
import { recipe } from './support/stories.js';

/** Boards to read rather than play. Each one's code is a whole file to copy. */
const meta: Meta = { title: 'Recipes/Diagrams' };
export default meta;

/** Diagrams in running text. */
export const Article: StoryObj = { ...recipe(ArticleExample, articleCode) };

/** Paste a fumen, step through its pages, and play from one. */
export const FumenViewer: StoryObj = {
  ...recipe(FumenViewerExample, fumenViewerCode),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Next'));
    await expect(canvas.getByText('An O makes one.')).toBeVisible();
  },
};
