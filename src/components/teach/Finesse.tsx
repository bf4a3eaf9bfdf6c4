'use client';

import { useMemo } from 'react';
import { createFinesseJudge, type FinesseCount } from '../../bot/finesse/judge.js';
import type { FinesseMove } from '../../bot/finesse/shortest.js';
import { useKit } from '../../hooks/context.js';
import { useOverview } from '../../hooks/use-overview.js';
import { useTeachText } from '../../hooks/use-teach-text.js';
import { useText } from '../../hooks/use-text.js';
import { Figure, useFigure, type FigureProps } from '../shared/Figure.js';
import { flag, part } from '../shared/part.js';

const SIGNS: Record<FinesseMove | 'hardDrop', string> = {
  left: '←',
  right: '→',
  holdLeft: '⇤',
  holdRight: '⇥',
  rotateCw: '↻',
  rotateCcw: '↺',
  hardDrop: '↓',
};
const NOTHING_PLAYED: FinesseCount = { faults: 0, last: null };

/** How many pieces took more presses than they needed, and the shortest way for the last one. A held shift is one press. */
export const Finesse = part<FigureProps>('Finesse', function Finesse({ value, children, ...rest }, ref) {
  const [text, teachText] = [useText(), useTeachText()];
  const given = useKit().store;
  const store = value === undefined ? given : undefined;
  const { stats, setup } = useOverview(store, ({ stats, setup }) => ({ stats, setup })) ?? {};
  const judge = useMemo(() => setup && createFinesseJudge(), [setup]);
  const { faults, last } = useMemo(
    () =>
      store && judge && stats?.pieces ? judge(store.getInitialState().actions.getReplay()) : NOTHING_PLAYED,
    [store, stats, judge],
  );
  const shown = useFigure('Finesse', value, () => faults, 0);
  const moves = last ? [...last.shortest, 'hardDrop' as const] : [];
  const names = moves.map((move) =>
    move === 'holdLeft' || move === 'holdRight' ? teachText(move) : text(move),
  );
  const label = last ? teachText('shortestWay', { moves: names.join(', ') }) : teachText('notJudged');

  return (
    <Figure
      data-fault={flag(last && last.presses > last.shortest.length)}
      {...rest}
      name="tk-finesse"
      label={teachText('finesse')}
      shown={text.number(shown)}
      ref={ref}
    >
      {store && (
        <span role="img" aria-label={label} title={label} dir="ltr">
          {moves.map((move) => SIGNS[move]).join(' ') || '–'}
        </span>
      )}
      {children}
    </Figure>
  );
});
