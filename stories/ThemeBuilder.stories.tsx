import type { Meta, StoryObj } from '@storybook/react-vite';
import ownThemeCode from './recipes/OwnTheme.tsx?raw';
import { recipe } from './support/stories.js';
import { ThemeBuilder as Builder } from './theme-builder/ThemeBuilder.js';

export default {
  title: 'Getting started/Theme builder',
  tags: ['!autodocs'],
  parameters: { options: { showPanel: false } },
} satisfies Meta;

export const ThemeBuilder: StoryObj = { ...recipe(Builder, ownThemeCode), name: 'Theme builder' };
