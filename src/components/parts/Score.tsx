'use client';

import { useKit } from '../../hooks/context.js';
import { useRootText } from '../../hooks/use-text.js';
import { Figure, useFigure, type FigureProps } from '../shared/Figure.js';
import { part } from '../shared/part.js';

/** The score, in the digits of the locale. The `console` theme prints it as its program does. */
export const Score = part<FigureProps>('Score', function Score({ value, ...rest }, ref) {
  const text = useRootText();
  const score = useFigure('Score', value, (state) => state.score);
  const [label, shown] =
    useKit().theme === 'console'
      ? [text('consoleScore'), `${score}`.padStart(8)]
      : [text('score'), text.number(score)];
  return <Figure {...rest} name="tk-score" label={label} shown={shown} ref={ref} />;
});
