import type { ReactNode } from 'react';
import { useStore } from '../../hooks/context.js';
import { useAnswers } from '../../hooks/use-answers.js';
import { useOverview } from '../../hooks/use-overview.js';
import { usePeak } from '../../hooks/use-peak.js';
import { useText } from '../../hooks/use-text.js';
import { useScored } from '../../hooks/use-scored.js';
import { Callout } from '../parts/Callout.js';
import { cornerOf } from './Blocks.js';
import { StillPiece } from './BoardPiece.js';
import { BoardView } from './BoardView.js';
import { flag } from './part.js';
import type { Variables } from '../../hooks/use-element.js';
import { Row } from './Row.js';

/** The stylesheet has this many steps for a combo. */
const TOP_COMBO = 4;

/** The board of a `Stage`, with the answers to what is done on it. This only tells; the themes draw them. */
export function Well({ children }: { children?: ReactNode }): ReactNode {
  const text = useText();
  const store = useStore('<Stage>');
  const scored = useScored();
  const outcome = useOverview(store, (overview) => overview.outcome);
  const peak = usePeak(store);
  const { last, flash, reward, thuds, level } = useAnswers(store);
  const combo = last && scored(last).combo;

  // An animation runs anew for a new key, or when its name changes, which `data-thud` does by turns.
  return (
    <div
      className="tk-well"
      data-thud={thuds && thuds % 2}
      data-combo={combo ? Math.min(combo, TOP_COMBO) : null}
      data-outcome={outcome}
    >
      <BoardView>
        <div className="tk-peak">
          {peak.map((cells, index) => (
            <Row key={index} cells={cells} className="" />
          ))}
        </div>
        {children}
      </BoardView>
      {/* Not in the board, where a new child would have every row restyled. */}
      {flash && (
        <StillPiece
          key={flash.time}
          which="lock"
          piece={flash}
          topRow={0}
          style={{ '--_tk-dropped': flash.dropped }}
        />
      )}
      {level && (
        <div
          key={`level${level}`}
          className="tk-level-up"
          data-text={text('levelUp', { count: level })}
          aria-hidden
        />
      )}
      {reward && (
        <div
          key={`reward${reward.time}`}
          className="tk-reward"
          data-burst={flag(reward.lines > (reward.spin === 'none' ? 3 : 0) || scored(reward).perfectClear)}
          style={{ '--_tk-row': cornerOf(reward.cells)[1] } as Variables}
          aria-hidden
        >
          <span data-text={`+${text.number(reward.points)}`} />
        </div>
      )}
      <Callout />
    </div>
  );
}
