import { useEffect } from 'react';
import { useKit } from '../hooks/context.js';
import { useStill } from '../hooks/use-internals.js';
import { useText } from '../hooks/use-text.js';
import { partsText } from '../locales/en/parts.js';
import { internalsOf } from '../store/internals.js';
import type { GameStoreState } from '../store/types.js';
import { Figure, type FigureProps } from './shared/Figure.js';
import { formatTime } from './shared/format.js';
import { part, useShown } from './shared/part.js';

function secondsToShow({ ticks, tickRate, mode }: GameStoreState): number {
  const played = Math.floor(ticks / tickRate);
  return mode.type === 'ultra' ? mode.seconds - played : played;
}

/** The time played, or in `ultra` the time left. `value` is in seconds. */
export const Timer = /* @__PURE__ */ part<FigureProps>('Timer', function Timer({ value, ...rest }, ref) {
  const text = useText(partsText);
  const { store } = useKit();
  const seconds = useShown(['Timer', 'value'], value, secondsToShow);
  const playing = useStill(store, (state) => value === undefined && state.status === 'playing');

  // The clock sleeps while nothing happens on the board, so it is asked to wake on each second.
  useEffect(() => (store && playing ? internalsOf(store).wakeEachSecond() : undefined), [store, playing]);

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
