import { useState } from 'react';
import { useLazy } from '../hooks/react-helpers.js';
import type { Lazy } from '../lazy.js';
import type { GameStore } from '../store/types.js';
import { GameProvider } from './GameProvider.js';
import { GameRoot, type GameRootProps } from './GameRoot.js';
import { classes, flag, part } from './shared/part.js';
import { Menu } from './tetris/Menu.js';
import { Stage } from './tetris/Stage.js';

/** The props of `Tetris`: those of `GameRoot`, and `demo`. */
export interface TetrisProps extends GameRootProps {
  /** Plays itself behind the start screen until someone starts. The bot's code loads only then. */
  demo?: boolean | undefined;
}

const lazyDemo: Lazy<typeof import('./tetris/Demo.js')> = { fetch: () => import('./tetris/Demo.js') };

/** A finished game that fits its container. It shows the parts that its rules and mode have. */
export const Tetris = /* @__PURE__ */ part<TetrisProps>(
  'Tetris',
  function Tetris({ demo, className, children, ...rest }, ref) {
    const [demoStore, setDemoStore] = useState<GameStore>();
    const Demo = useLazy(lazyDemo, demo)?.Demo;
    return (
      <GameRoot data-demo={flag(demoStore)} {...rest} className={classes('tk-tetris', className)} ref={ref}>
        <GameProvider store={demoStore}>
          <Stage demo={!!demoStore} />
        </GameProvider>
        <Menu hasScores={!!rest.persist}>{Demo && <Demo onStore={setDemoStore} />}</Menu>
        {children}
      </GameRoot>
    );
  },
);
