'use client';

import { forwardRef, useState, type ReactNode } from 'react';
import { GameRoot, Menu, Stage, type GameRootProps, type GameStore, type Screens } from '../../index.js';
import { Demo } from './Demo.js';

/** The props of `Tetris`: those of `GameRoot`, and these. Its children go under the game. */
export interface TetrisProps extends GameRootProps {
  /** Plays itself behind the start screen until someone starts. The bot's code loads only then. */
  demo?: boolean | undefined;
  /** Elements to show instead of the `ready`, `paused` and `over` screens, and in the `highScores` sheet. Null shows none. */
  screens?: Screens | undefined;
  /** What to show in place of the score, level and lines. */
  panels?: ReactNode;
  /** Adds a button and a key, H, that show where to put the piece. The search loads at the first hint. */
  hints?: boolean | undefined;
}

/** A finished game that fits its container. It shows the parts that its rules and mode have. */
export const Tetris = Object.assign(
  forwardRef<HTMLDivElement, TetrisProps>(function Tetris(
    { demo, screens, panels, hints, className, children, ...rest },
    ref,
  ) {
    const [demoStore, setDemoStore] = useState<GameStore>();
    return (
      <GameRoot
        data-demo={demoStore && ''}
        {...rest}
        className={`tk-tetris ${className || ''}`.trim()}
        ref={ref}
      >
        {/* The screens cover only this, which leaves the children free. As one document, it lets a screen reader go from a screen to the figures. */}
        <div className="tk-scene" role="document">
          <Stage panels={panels} hints={hints} watch={demoStore} />
          <Menu screens={screens} role={undefined}>
            {demo && <Demo onStore={setDemoStore} />}
          </Menu>
        </div>
        {children}
      </GameRoot>
    );
  }),
  { displayName: 'Tetris' },
);
