import type { Decorator, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentType, type ReactNode } from 'react';
import { createGameStore, GameProvider, type GameOptions, type GameStore } from 'tetromino-kit';
import { createBot } from 'tetromino-kit/bot';

/** A store in which a bot has played for so many seconds. */
export function playedStore(options: GameOptions = {}, seconds = 20): GameStore {
  const store = createGameStore({ seed: 12, ...options });
  store.getState().actions.start();
  createBot(store).tick(Math.round(seconds * store.getState().tickRate));
  return store;
}

function PlayedGame({ options, children }: { options?: GameOptions; children: ReactNode }): ReactNode {
  const [store] = useState(() => playedStore(options));
  return <GameProvider store={store}>{children}</GameProvider>;
}

/** Puts a part inside a game that has been played for a while. */
export const inGame = (options?: GameOptions): Decorator =>
  function InGame(Story) {
    return (
      <PlayedGame options={options}>
        <Story />
      </PlayedGame>
    );
  };

/** A story that is a whole example file, with that file as its code. */
export const recipe = (Example: ComponentType, code: string): StoryObj => ({
  render: () => <Example />,
  parameters: { docs: { source: { code, language: 'tsx' } } },
});

/** Menus and fields for the options whose types are too rich for Storybook to guess a control. */
export const optionControls = {
  rules: { control: 'select', options: ['guideline', 'nes', 'console', 'winapi'] },
  mode: { control: 'select', options: ['marathon', 'sprint', 'ultra', 'dig', 'zen'] },
  seed: { control: 'text' },
  board: { control: 'object' },
  pieces: { control: 'text' },
  persist: { control: 'text' },
  store: { control: false },
} as const;
