'use client';

import { boolean, fields, integer, list, type Check } from '../../engine/check.js';
import type { GameState } from '../../engine/types.js';
import { MAX_PACKET_ROWS } from '../../engine/modes/versus/garbage-queue.js';
import { useGameContext } from '../../react/context.js';
import { useSummary } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import { flag, part, useOuterProps, usePropOrGame, type DivProps } from '../shared/part.js';

type Incoming = GameState['incoming'];

/** The props of `IncomingGarbage`. */
export interface IncomingGarbageProps extends DivProps {
  /** Packets to show instead of the game's, oldest first, as a state has them. */
  incoming?: Incoming | undefined;
}

const USUAL_HEIGHT = 20;

const checkRows = integer(1, MAX_PACKET_ROWS);
const checkPacket: Check<Incoming[number]> = (packet, name) => {
  const { rows, ripe = false } = fields(packet, name, { rows: checkRows, ripe: boolean });
  return { rows: checkRows(rows, `${name}.rows`), ripe };
};

/** The rows of some packets. */
export const rowsIn = (incoming: Incoming): number => incoming.reduce((sum, { rows }) => sum + rows, 0);

/** The meter beside a board: a bar for each packet of garbage that waits, hollow until it is ripe. */
export const IncomingGarbage = part<IncomingGarbageProps>(
  'IncomingGarbage',
  function IncomingGarbage({ incoming: given, children, ...rest }, ref) {
    const text = useText();
    const checked = given === undefined ? given : list(checkPacket, 0, Infinity)(given, 'incoming');
    const incoming = usePropOrGame(['IncomingGarbage', 'incoming'], checked, (state) => state.incoming);
    const height = useSummary(useGameContext().seat, ({ rules }) => rules.height) ?? USUAL_HEIGHT;
    return (
      <div
        role="img"
        aria-label={text('incoming', { count: rowsIn(incoming) })}
        {...useOuterProps('tk-incoming-garbage', rest)}
        ref={ref}
      >
        {incoming.map(({ rows, ripe }, index) => (
          <span
            key={index}
            className="tk-packet"
            data-ripe={flag(ripe)}
            style={{ height: `${(100 * rows) / height}%` }}
          />
        ))}
        {children}
      </div>
    );
  },
);
