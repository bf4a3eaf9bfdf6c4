import { useRef, type ReactNode } from 'react';
import { isRace } from '../../engine/core/goal.js';
import { useStore } from '../../hooks/context.js';
import { useOverview } from '../../hooks/use-overview.js';
import { Board } from '../Board.js';
import { Callout } from '../Callout.js';
import { Goal } from '../Goal.js';
import { HoldPiece } from '../HoldPiece.js';
import { Level } from '../Level.js';
import { Lines } from '../Lines.js';
import { NextPiece } from '../NextPiece.js';
import { Score } from '../Score.js';
import { spawnsUpright } from '../shared/Preview.js';
import { sizeVariables, useVariables } from '../shared/use-element.js';
import { Timer } from '../Timer.js';
import { Toolbar } from '../Toolbar.js';
import { TouchControls } from '../TouchControls.js';
import { useIsTouch } from './use-is-touch.js';

/** The preview cells in height that the stylesheet leaves for the hold and the queue. */
const USUAL_SLOT_ROWS = 18;

/** The parts of `Tetris` in their layout. A `demo` is only to be looked at, so it gets no buttons. */
export function Stage({ demo }: { demo: boolean }): ReactNode {
  const { rules, mode, hasGoal } = useOverview(useStore('<Tetris>'), ({ rules, mode, goal }) => ({
    rules,
    mode,
    hasGoal: !!goal,
  }));
  const element = useRef<HTMLDivElement>(null);
  const slotRows = (rules.previews + +rules.hold) * (spawnsUpright(rules.extends) ? 5 : 3);
  const variables = useVariables(element, {
    ...sizeVariables(rules.width, rules.height),
    '--_tk-slot-rows': slotRows > USUAL_SLOT_ROWS ? slotRows : undefined,
  });
  const isTouch = useIsTouch();
  const timed = isRace(mode) || mode.type === 'ultra';
  const levels = mode.type === 'marathon' && rules.gravity.length > 1;

  return (
    <div className="tk-stage" ref={element} style={variables}>
      <div className="tk-layout">
        <div className="tk-figures">
          <Score />
          {levels && <Level />}
          {timed && <Timer />}
          {hasGoal && mode.type !== 'ultra' ? <Goal /> : <Lines />}
        </div>
        <div className="tk-well">
          <Board />
          <Callout />
        </div>
        {rules.hold && <HoldPiece />}
        {rules.previews > 0 && <NextPiece />}
        {!demo && <Toolbar />}
      </div>
      {!demo && isTouch && <TouchControls />}
    </div>
  );
}
