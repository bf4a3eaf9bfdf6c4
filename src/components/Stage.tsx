'use client';

import type { ReactNode } from 'react';
import { isRace } from '../engine/core/goal.js';
import { KitContext, useKit, useStore } from '../hooks/context.js';
import { useLastInput } from '../hooks/use-devices.js';
import { useOverview } from '../hooks/use-overview.js';
import type { GameStore } from '../store/types.js';
import { KitProvider } from './GameProvider.js';
import { HoldPiece } from './parts/HoldPiece.js';
import { Level } from './parts/Level.js';
import { Lines } from './parts/Lines.js';
import { NextPiece } from './parts/NextPiece.js';
import { Pace } from './parts/Pace.js';
import { Score } from './parts/Score.js';
import { GoalFigure } from './shared/GoalFigure.js';
import { part, useOuterProps, type DivProps } from './shared/part.js';
import { spawnsUpright } from './shared/Preview.js';
import { sizeVariables, useElement, useVariables } from '../hooks/use-element.js';
import { Well } from './shared/Well.js';
import { Timer } from './parts/Timer.js';
import { Toolbar } from './parts/Toolbar.js';
import { TouchControls } from './parts/TouchControls.js';
import { Coach, HintMark } from './teach/Coach.js';

/** The props of `Stage`. */
export interface StageProps extends DivProps {
  /** What to show in place of the figures: the score, level and lines, or the mode's time and goal. */
  panels?: ReactNode;
  /** Adds a button and a key, H, that show where to put the piece. The search loads at the first hint. */
  hints?: boolean | undefined;
  /** Another game to show, with no buttons, as the demo does. `panels` and children still belong to this one. */
  watch?: GameStore | undefined;
}

/** The preview cells in height that the stylesheet leaves for the hold and the queue. */
const USUAL_SLOT_ROWS = 18;

/** The board and the parts that the game's rules and mode have, in a layout that fits its container. */
export const Stage = part<StageProps>(
  'Stage',
  function Stage({ panels, hints, watch, style, children, ...rest }, ref) {
    const { setup, goal } = useOverview(useStore('<Stage>', watch), ({ setup, goal }) => ({ setup, goal }));
    const { rules, mode } = setup;
    const coach = !watch && (hints || setup.practice);
    const element = useElement(ref);
    const slotRows = (rules.previews + +rules.hold) * (spawnsUpright(rules.extends) ? 5 : 3);
    const variables = useVariables(element, {
      ...sizeVariables(rules.width, rules.height),
      '--_tk-slot-rows': slotRows > USUAL_SLOT_ROWS ? slotRows : undefined,
    });
    const kit = useKit();
    const input = useLastInput(element);
    const figures = (
      <>
        <Score />
        {mode.type === 'marathon' && rules.gravity.length > 1 && <Level />}
        {(isRace(mode) || mode.type === 'ultra') && <Timer precision={isRace(mode) ? 2 : 0} />}
        {goal && mode.type !== 'ultra' ? <GoalFigure mode={mode} goal={goal} /> : <Lines />}
        {isRace(mode) && <Pace />}
      </>
    );

    return (
      <div
        data-input={input}
        {...useOuterProps('tk-stage', rest)}
        style={{ ...variables, ...style }}
        ref={element}
      >
        <KitProvider store={watch} themed>
          <div className="tk-layout">
            <div className="tk-figures">
              {panels === undefined ? (
                figures
              ) : (
                <KitContext.Provider value={kit}>{panels}</KitContext.Provider>
              )}
              {coach && <Coach hints={hints} />}
            </div>
            <Well>{coach && <HintMark />}</Well>
            {rules.hold && <HoldPiece />}
            {rules.previews > 0 && <NextPiece />}
            {!watch && <Toolbar />}
          </div>
        </KitProvider>
        {!watch && input === 'touch' && <TouchControls />}
        {children}
      </div>
    );
  },
);
