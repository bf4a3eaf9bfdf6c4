'use client';

import { useMemo } from 'react';
import { createFinesseCounter, type FinesseCount, type FinesseMove } from '../../bot/finesse/counter.js';
import { useGameContext } from '../../react/context.js';
import { useSummary } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import { Figure, useFigure, type FigureProps } from '../panels/Figure.js';
import { flag, part } from '../shared/part.js';

const SIGNS: Record<FinesseMove | 'hardDrop', string> = {
  left: '←',
  right: '→',
  holdLeft: '⇤',
  holdRight: '⇥',
  rotateCw: '↻',
  rotateCcw: '↺',
  hardDrop: '⤓',
};
const NOTHING_PLAYED: FinesseCount = { faults: 0, last: null };

/** How many pieces took more presses than they needed, and the shortest way for the last one. A held shift is one press. */
export const Finesse = part<FigureProps>('Finesse', function Finesse({ value, children, ...rest }, ref) {
  const text = useText();
  const given = useGameContext().seat;
  const seat = value === undefined ? given : undefined;
  const { stats, setup } = useSummary(seat, ({ stats, setup }) => ({ stats, setup })) ?? {};
  const judge = useMemo(() => setup && createFinesseCounter(setup.rules), [setup]);
  const { faults, last } = useMemo(
    () => (seat && judge && stats?.pieces ? judge(seat.actions.getReplay()) : NOTHING_PLAYED),
    [seat, stats, judge],
  );
  const shown = useFigure('Finesse', value, () => faults, 0);
  const moves = last ? [...last.shortest, 'hardDrop' as const] : [];
  const names = moves.map((move) => text(move));
  const label = last ? text('shortestWay', { moves: names.join(', ') }) : text('notJudged');

  return (
    <Figure
      data-fault={flag(last && last.presses > last.shortest.length)}
      {...rest}
      name="tk-finesse"
      label={text('finesse')}
      shown={text.number(shown)}
      ref={ref}
    >
      {seat && (
        <span role="img" aria-label={label} title={label} dir="ltr">
          {moves.map((move) => SIGNS[move]).join(' ') || '–'}
        </span>
      )}
      {children}
    </Figure>
  );
});
