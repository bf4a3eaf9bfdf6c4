'use client';

import type { GameOptions } from '../../engine/types.js';
import { useGameContext, type Appearance } from '../../react/context.js';
import { OverrideContext } from '../../react/OverrideContext.js';
import { useElement } from '../../react/use-element.js';
import { useSummary } from '../../react/use-selector.js';
import { themeOf } from '../../store/profile/resolve-choices.js';
import { seatOf } from '../../store/session/seat.js';
import { Board } from '../board/Board.js';
import { validColorScheme, validTheme } from '../shared/appearance.js';
import { classes, part, themeAttributes, type DivProps } from '../shared/part.js';
import { useAutoplay, type AutoplayOptions } from './use-autoplay.js';

/** The props of `Autoplay`: the engine's options, and these. Its mode is `zen` by default, and its child a `Board`. */
export interface AutoplayProps
  extends DivProps, Appearance, AutoplayOptions, Omit<GameOptions, 'practice' | 'takeover'> {}

/** A game that a bot plays for ever, for the parts inside. It takes no focus and no input, and rests while out of sight. */
export const Autoplay = part<AutoplayProps>('Autoplay', function Autoplay(props, ref) {
  const { rules, mode = 'zen', seed, startLevel, handling, board, pieces, hold, ...notOptions } = props;
  const { level, piecesPerSecond, paused, className, children = <Board />, ...looks } = notOptions;
  const { theme, colorScheme, patterns, messages, renderCell, ...rest } = looks;
  const above = useGameContext();
  const element = useElement(ref);
  const options = { rules, mode, seed, startLevel, handling, board, pieces, hold };
  const seat = seatOf(useAutoplay(element, options, { level, piecesPerSecond, paused }));
  const game = useSummary(seat, ({ level, rules }) => ({ level, rules: rules.extends }));
  const appearance: Appearance = {
    theme: validTheme(theme) ?? above.theme ?? themeOf(game.rules),
    colorScheme: validColorScheme(colorScheme) ?? above.colorScheme,
    patterns: patterns ?? above.patterns,
    messages: messages ?? above.messages,
  };

  return (
    <OverrideContext {...appearance} seat={seat} renderCell={renderCell} isWatched themed>
      <div
        data-level={game.level}
        {...themeAttributes(appearance)}
        {...rest}
        className={classes('tk-autoplay tk-theme tk-level-color', className)}
        ref={element}
      >
        {children}
      </div>
    </OverrideContext>
  );
});
