'use client';

import { useGameContext } from '../../react/context.js';
import { useText } from '../../react/use-text.js';
import { Figure, useFigure, type FigureProps } from './Figure.js';
import { part } from '../shared/part.js';

/** The score, in the digits of the locale. The `console` theme prints it as its program does. */
export const Score = part<FigureProps>('Score', function Score({ value, ...rest }, ref) {
  const text = useText();
  const score = useFigure('Score', value, (state) => state.score);
  const [label, shown] =
    useGameContext().theme === 'console'
      ? [text('consoleScore'), `${score}`.padStart(8)]
      : [text('score'), text.number(score)];
  return <Figure {...rest} name="tk-score" label={label} shown={shown} ref={ref} />;
});
