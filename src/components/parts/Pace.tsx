'use client';

import { useKit } from '../../hooks/context.js';
import { useText } from '../../hooks/use-text.js';
import { usePace } from '../../hooks/use-time.js';
import { Figure, useFigure, type FigureProps } from '../shared/Figure.js';
import { part } from '../shared/part.js';

/** Pieces a second, as of the last lock. */
export const Pace = part<FigureProps>('Pace', function Pace({ value, ...rest }, ref) {
  const text = useText();
  const inGame = usePace(useKit().store);
  const pace = useFigure('Pace', value, () => inGame, 0);
  return <Figure {...rest} name="tk-pace" label={text('pace')} shown={text.number(pace, 2)} ref={ref} />;
});
