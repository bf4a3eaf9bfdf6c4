import { useKit } from '../hooks/context.js';
import { useEverySecond } from '../hooks/use-overview.js';
import { useText } from '../hooks/use-text.js';
import type { Overview } from '../store/overview.js';
import { Figure, type FigureProps } from './shared/Figure.js';
import { formatTime } from './shared/format.js';
import { numberToShow } from './shared/lenient.js';
import { part, useShown } from './shared/part.js';

function secondsToShow({ seconds, mode }: Overview): number {
  const played = Math.floor(seconds);
  return mode.type === 'ultra' ? mode.seconds - played : played;
}

/** The time played, or in `ultra` the time left. `value` is in seconds. */
export const Timer = /* @__PURE__ */ part<FigureProps>('Timer', function Timer({ value, ...rest }, ref) {
  const text = useText();
  const { store } = useKit();
  const seconds = numberToShow('value', useShown(['Timer', 'value'], value, secondsToShow), 0);
  useEverySecond(value === undefined ? store : undefined);

  return (
    <Figure
      role="timer"
      {...rest}
      name="tk-timer"
      label={text('time')}
      shown={formatTime(text, seconds)}
      ref={ref}
    />
  );
});
