import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Article as ArticleExample } from './recipes/Article.js';
import articleCode from './recipes/Article.tsx?raw';
import { FumenEditor as FumenEditorExample } from './recipes/FumenEditor.js';
import fumenEditorCode from './recipes/FumenEditor.tsx?raw';
import { FumenViewer as FumenViewerExample } from './recipes/FumenViewer.js';
import fumenViewerCode from './recipes/FumenViewer.tsx?raw';
import { TSpinCourse as TSpinCourseExample } from './recipes/TSpinCourse.js';
import tSpinCourseCode from './recipes/TSpinCourse.tsx?raw';
import { recipe } from './support/stories.js';

/** Boards to read, edit and learn from. Each one's code is a whole file to copy. */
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

/** Paste a fumen, edit it, copy the link, and play from it. */
export const FumenEditor: StoryObj = { ...recipe(FumenEditorExample, fumenEditorCode) };

/** An animated diagram with marks, and five puzzles with undo and hints. */
export const TSpinCourse: StoryObj = {
  ...recipe(TSpinCourseExample, tSpinCourseCode),
  name: 'T-spin course',
};
