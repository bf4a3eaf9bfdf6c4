'use client';

import type { LockEvent, Optional } from '../../engine/types.js';
import { useGameContext } from '../../react/context.js';
import { useSeatEvent } from '../../react/use-selector.js';
import { useScored } from './use-scored.js';
import { useStatePerGame } from './use-state-per-game.js';
import { useText } from '../../react/use-text.js';
import type { MessageKey } from '../../locales/messages.js';
import { numberToShow, warnAndUse } from '../shared/fallbacks.js';
import { flag, part, useOuterProps, usePropOrGame, type DivProps } from '../shared/part.js';

/** The props of `Callout`. */
export interface CalloutProps extends DivProps {
  /** A lock to praise instead of the game's latest. It stays on show. */
  lock?: Optional<Pick<LockEvent, 'lines' | 'spin' | 'combo' | 'backToBack' | 'perfectClear'>> | undefined;
}

type Feats = NonNullable<CalloutProps['lock']> & { overflow?: boolean };

/** Themes fade a callout sooner; this is for those that do not animate. */
const SHOWN_FOR_PIECES = 3;

const featsOf = ({ lines = 0, spin, combo, backToBack, perfectClear, overflow }: Feats): MessageKey[] =>
  (
    [
      backToBack && 'backToBack',
      spin === 'full'
        ? 'spin'
        : spin === 'mini'
          ? 'miniSpin'
          : lines > 3 && (lines > 4 ? 'manyLines' : 'quad'),
      !!combo && 'combo',
      perfectClear && 'perfectClear',
      overflow && 'overflow',
    ] as const
  ).filter((feat) => !!feat);

/** Names a feat as it happens: four lines or more, T-spin, back-to-back, combo, perfect clear. In `zen` it says why the board has emptied. */
export const Callout = part<CalloutProps>(
  'Callout',
  function Callout({ lock: given, children, ...rest }, ref) {
    const text = useText();
    const { seat } = useGameContext();
    const [latest, setLatest] = useStatePerGame<(Feats & { at: number }) | null>(seat, null);
    const note = (feats: Feats): void => {
      if (featsOf(feats).length) setLatest({ ...feats, at: seat?.game.stats.pieces ?? 0 });
    };
    const scored = useScored();
    useSeatEvent(seat, 'lock', (lock) => note(scored(lock)));
    useSeatEvent(seat, 'overflow', () => note({ overflow: true }));
    if (given && typeof given !== 'object') warnAndUse('lock', given, "a lock event's fields", null);
    const lock = usePropOrGame<Feats | null>(['Callout', 'lock'], given, ({ stats }) =>
      latest && stats.pieces >= latest.at && stats.pieces < latest.at + SHOWN_FOR_PIECES ? latest : null,
    );

    return (
      <div data-live={flag(!given)} {...useOuterProps('tk-callout', rest)} ref={ref}>
        {!!lock &&
          featsOf(lock).map((feat) => (
            <span key={`${feat} ${latest?.at}`} className="tk-feat" data-feat={feat}>
              {text(feat, {
                count:
                  feat === 'manyLines'
                    ? numberToShow('lock.lines', lock.lines)
                    : numberToShow('lock.combo', lock.combo ?? 0, 0),
              })}
            </span>
          ))}
        {children}
      </div>
    );
  },
);
