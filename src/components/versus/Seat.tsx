import { useRef, useState, type ReactNode } from 'react';
import { stackHeight } from '../../engine/options/notation.js';
import { useOverview, useOverviewChange } from '../../hooks/use-overview.js';
import { useVersusText } from '../../hooks/use-versus-text.js';
import { humansAmong } from '../../store/match/players.js';
import type { GameStore } from '../../store/types.js';
import { KitProvider } from '../GameProvider.js';
import { HoldPiece } from '../parts/HoldPiece.js';
import { NextPiece } from '../parts/NextPiece.js';
import { DANGER } from '../shared/BoardView.js';
import { Figure } from '../shared/Figure.js';
import { flag } from '../shared/part.js';
import { sizeVariables, useVariables, type Variables } from '../../hooks/use-element.js';
import { Well } from '../shared/Well.js';
import { useMatch, useMatchKit, useNames } from './context.js';
import { IncomingGarbage, rowsIn } from './IncomingGarbage.js';

/** The rows that the last clear took off the meter, as they rise from it. */
function Cancelled({ store }: { store: GameStore }): ReactNode {
  const text = useVersusText();
  const [cancel, setCancel] = useState<{ rows: number; key: number; row: number }>();
  useOverviewChange(store, ({ incoming, lines, stats, rules }, before) => {
    const waited = rowsIn(before.incoming);
    const rows = waited - rowsIn(incoming);
    if (lines > before.lines && rows > 0)
      setCancel({ rows, key: stats.pieces, row: Math.max(rules.height - waited - 2, 0) });
  });
  return (
    cancel && (
      <div
        key={cancel.key}
        className="tk-reward tk-cancel"
        style={{ '--_tk-row': cancel.row } as Variables}
        aria-hidden
      >
        <span data-text={`−${text.number(cancel.rows)}`} />
      </div>
    )
  );
}

/** One player's board, meter, pieces and tally, laid out as a `Stage` is. Its children go under the queue. */
export function Seat({ index, children }: { index: number; children?: ReactNode }): ReactNode {
  const text = useVersusText();
  const name = useNames()[index];
  const store = useMatchKit().match.seats[index];
  // React may ask once more about a seat that has just been taken away.
  const { wins, attack, goal, isRival } = useMatch(({ tallies, config }) => ({
    ...tallies[index],
    goal: config.wins,
    isRival: !humansAmong(config.players).includes(index),
  }));
  const { rules, isInDanger } = useOverview(store, ({ rules, board, incoming, status }) => ({
    rules,
    isInDanger: status === 'playing' && stackHeight(board) + rowsIn(incoming) > board.length * DANGER,
  }));
  const element = useRef<HTMLDivElement>(null);
  const variables = useVariables(element, sizeVariables(rules.width, rules.height));

  return (
    <div
      className="tk-stage tk-seat"
      role="group"
      aria-label={name}
      data-seat={index}
      data-rival={flag(isRival)}
      data-danger={flag(isInDanger)}
      style={variables}
      ref={element}
    >
      <div className="tk-layout">
        <KitProvider store={store} themed>
          <div className="tk-figures">
            <Figure name="tk-wins" label={name} shown={`${text.number(wins)}/${text.number(goal)}`} />
            <Figure name="tk-attack" label={text('attack')} shown={text.number(attack)} />
          </div>
          <div className="tk-well">
            <Well />
            <IncomingGarbage />
            <Cancelled store={store} />
          </div>
          {rules.hold && <HoldPiece />}
          {rules.previews > 0 && <NextPiece />}
        </KitProvider>
        {children}
      </div>
    </div>
  );
}
