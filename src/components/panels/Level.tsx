'use client';

import { useText } from '../../react/use-text.js';
import { Figure, useFigure, type FigureProps } from './Figure.js';
import { part } from '../shared/part.js';

/** The level. */
export const Level = part<FigureProps>('Level', function Level({ value, ...rest }, ref) {
  const text = useText();
  const level = useFigure('Level', value, (state) => state.level);
  return <Figure {...rest} name="tk-level" label={text('level')} shown={text.number(level)} ref={ref} />;
});
