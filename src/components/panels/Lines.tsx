'use client';

import { useText } from '../../react/use-text.js';
import { Figure, useFigure, type FigureProps } from './Figure.js';
import { part } from '../shared/part.js';

/** The number of lines cleared. */
export const Lines = part<FigureProps>('Lines', function Lines({ value, ...rest }, ref) {
  const text = useText();
  const lines = useFigure('Lines', value, (state) => state.lines);
  return <Figure {...rest} name="tk-lines" label={text('lines')} shown={text.number(lines)} ref={ref} />;
});
