import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Article as ArticleExample } from './recipes/Article.js';
import articleCode from './recipes/Article.tsx?raw';
import { FumenViewer as FumenViewerExample } from './recipes/FumenViewer.js';
import fumenViewerCode from './recipes/FumenViewer.tsx?raw';
import { LoadingIndicator as LoadingIndicatorExample } from './recipes/LoadingIndicator.js';
import loadingIndicatorCode from './recipes/LoadingIndicator.tsx?raw';
import { NotFound as NotFoundExample } from './recipes/NotFound.js';
import notFoundCode from './recipes/NotFound.tsx?raw';
import { OwnLayout as OwnLayoutExample } from './recipes/OwnLayout.js';
import ownLayoutCode from './recipes/OwnLayout.tsx?raw';
import { OwnMarkup as OwnMarkupExample } from './recipes/OwnMarkup.js';
import ownMarkupCode from './recipes/OwnMarkup.tsx?raw';
import { OwnTheme as OwnThemeExample } from './recipes/OwnTheme.js';
import ownThemeCode from './recipes/OwnTheme.tsx?raw';
import { ScoreInHeader as ScoreInHeaderExample } from './recipes/ScoreInHeader.js';
import scoreInHeaderCode from './recipes/ScoreInHeader.tsx?raw';
import { WhileLoading as WhileLoadingExample } from './recipes/WhileLoading.js';
import whileLoadingCode from './recipes/WhileLoading.tsx?raw';
import { recipe } from './support.js';

export default { title: 'Recipes' } satisfies Meta;

/** A 404 page whose number stands on the board. */
export const NotFound: StoryObj = { ...recipe(NotFoundExample, notFoundCode) };

/** A game to pass the time, which `paused` holds when the wait is over. */
export const WhileLoading: StoryObj = { ...recipe(WhileLoadingExample, whileLoadingCode) };

/** A small game that plays itself. */
export const LoadingIndicator: StoryObj = { ...recipe(LoadingIndicatorExample, loadingIndicatorCode) };

/** Parts in a layout of one's own. */
export const OwnLayout: StoryObj = { ...recipe(OwnLayoutExample, ownLayoutCode) };

/** A look made of CSS variables, and a few words changed. */
export const OwnTheme: StoryObj = { ...recipe(OwnThemeExample, ownThemeCode) };

/** A store lets any component of the host read and steer the game. */
export const ScoreInHeader: StoryObj = {
  ...recipe(ScoreInHeaderExample, scoreInHeaderCode),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Start' }));
    await userEvent.keyboard('[Space]');
    await userEvent.click(canvas.getByText('Take a break'));
    await expect(canvas.getByText(/^[1-9]\d points/)).toBeVisible();
    await expect(canvas.getByText('Go on')).toBeVisible();
  },
};

/** No parts and no stylesheet: only a store and `useGameLoop`. */
export const OwnMarkup: StoryObj = {
  ...recipe(OwnMarkupExample, ownMarkupCode),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('application'));
    await userEvent.keyboard('[Enter][Space]');
    await expect(canvas.getByRole('application')).toHaveTextContent(/Score [1-9]/);
  },
};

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
