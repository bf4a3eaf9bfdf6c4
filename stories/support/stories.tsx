import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { Board, GameRoot, Overlay, type GameRootProps } from 'tetromino-kit';

/** A part beside a small game that can be played. It is a plain element, so the story's code shows all of it. */
export const inGame = (part: ReactNode, props: GameRootProps = {}): ReactElement => (
  <GameRoot {...props} style={{ display: 'flex', flexWrap: 'wrap', gap: 12, alignItems: 'start' }}>
    <div style={{ position: 'relative' }}>
      <Board />
      <Overlay />
    </div>
    {part}
  </GameRoot>
);

/** A story that is a whole example file, with that file as its code. */
export const recipe = (Example: ComponentType, code: string): StoryObj => ({
  render: () => <Example />,
  parameters: { docs: { source: { code } }, controls: { disable: true, include: [] } },
});
