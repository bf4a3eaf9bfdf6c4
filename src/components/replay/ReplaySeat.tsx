import { memo, type ReactNode } from 'react';
import { OverrideContext } from '../../react/OverrideContext.js';
import type { Seat } from '../../store/session/types.js';
import { Board } from '../board/Board.js';
import { HoldPiece } from '../panels/HoldPiece.js';
import { Lines } from '../panels/Lines.js';
import { NextPiece } from '../panels/NextPiece.js';
import { Score } from '../panels/Score.js';
import { IncomingGarbage } from '../versus/IncomingGarbage.js';

/** One game of a replay: its board, its hold and its queue. In a match it has a `name`, and alone it has its figures. */
export const ReplaySeat = memo(function ReplaySeat({ seat, name }: { seat: Seat; name?: string }): ReactNode {
  const { rules, mode } = seat.game.setup;
  return (
    <div className="tk-replay-seat" role={name && 'group'} aria-label={name}>
      <OverrideContext seat={seat} themed>
        <div className="tk-replay-board">
          <Board />
          {mode.type === 'versus' && <IncomingGarbage />}
        </div>
        <div className="tk-group">
          {rules.hold && <HoldPiece />}
          {rules.previews > 0 && <NextPiece />}
        </div>
        {name ? (
          <bdi className="tk-label">{name}</bdi>
        ) : (
          <div className="tk-replay-figures">
            <Score />
            <Lines />
          </div>
        )}
      </OverrideContext>
    </div>
  );
});
