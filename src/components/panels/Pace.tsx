'use client';

import { useGameContext } from '../../react/context.js';
import { useText } from '../../react/use-text.js';
import { usePace } from './use-time.js';
import { Figure, useFigure, type FigureProps } from './Figure.js';
import { part } from '../shared/part.js';

/** Pieces a second, as of the last lock. */
export const Pace = part<FigureProps>('Pace', function Pace({ value, ...rest }, ref) {
  const text = useText();
  const inGame = usePace(useGameContext().seat);
  const pace = useFigure('Pace', value, () => inGame, 0);
  return <Figure {...rest} name="tk-pace" label={text('pace')} shown={text.number(pace, 2)} ref={ref} />;
});
