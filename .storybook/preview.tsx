import type { Preview } from '@storybook/react-vite';
import { GameProvider } from 'tetromino-kit';
import * as locales from 'tetromino-kit/locales';
import '../src/styles/index.css';
import './preview.css';

const menu = (
  title: string,
  icon: 'paintbrush' | 'mirror' | 'globe',
  items: string[],
): NonNullable<Preview['globalTypes']>[string] => ({
  description: title,
  toolbar: { title, icon, items, dynamicTitle: true },
});

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: menu('Theme', 'paintbrush', [
      'by rules',
      'default',
      'console',
      'winapi',
      'lcd',
      'contrast',
      'none',
    ]),
    colorScheme: menu('Colour scheme', 'mirror', ['light', 'dark', 'auto']),
    locale: menu('Locale', 'globe', ['en', 'zh', 'ru']),
  },
  initialGlobals: { theme: 'by rules', colorScheme: 'light', locale: 'en' },
  decorators: [
    (Story, { globals: { theme, colorScheme, locale } }) => (
      <GameProvider
        theme={theme === 'by rules' ? undefined : theme}
        colorScheme={colorScheme}
        messages={locales[locale as 'en']}
      >
        <Story />
      </GameProvider>
    ),
  ],
  parameters: {
    a11y: { test: 'error' },
    controls: { expanded: true },
    docs: { codePanel: true, source: { excludeDecorators: true } },
    options: {
      storySort: { order: ['Play', 'Tetris', 'Parts', 'Rules and modes', 'Recipes', 'Tutorial games'] },
    },
  },
};

export default preview;
