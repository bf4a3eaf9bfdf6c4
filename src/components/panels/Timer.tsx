'use client';

import { integer } from '../../engine/check.js';
import { useGameContext } from '../../react/context.js';
import { formatTime } from '../../locales/format.js';
import { useText } from '../../react/use-text.js';
import { useSeconds } from './use-time.js';
import { Figure, useFigure, type FigureProps } from './Figure.js';
import { part } from '../shared/part.js';

/** The props of `Timer`. */
export interface TimerProps extends FigureProps {
  /**
   * How many decimals to show, 0 to 3.
   * @default 0
   */
  precision?: number | undefined;
}

/** The time played, or in `ultra` the time left. `value` is in seconds. */
export const Timer = part<TimerProps>('Timer', function Timer({ value, precision = 0, ...rest }, ref) {
  const text = useText();
  const { seat } = useGameContext();
  const digits = integer(0, 3)(precision, 'precision');
  const played = useSeconds(value === undefined ? seat : undefined, digits > 0);
  const seconds = useFigure(
    'Timer',
    value,
    ({ mode }) => (mode.type === 'ultra' ? Math.max(mode.seconds - played, 0) : played),
    0,
  );
  const shown = formatTime(text, seconds, digits);
  return <Figure role="timer" {...rest} name="tk-timer" label={text('time')} shown={shown} ref={ref} />;
});
