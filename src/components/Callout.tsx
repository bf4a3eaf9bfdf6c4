import { useState } from 'react';
import type { LockEvent } from '../engine/types.js';
import { useKit } from '../hooks/context.js';
import { useStoreEvent } from '../hooks/use-game.js';
import { useText } from '../hooks/use-text.js';
import { partsText } from '../locales/en/parts.js';
import { flag, part, useOuterProps, useShown, type DivProps } from './shared/part.js';

type Feats = Partial<Pick<LockEvent, 'lines' | 'spin' | 'combo' | 'backToBack' | 'perfectClear'>>;

/** The props of `Callout`. */
export interface CalloutProps extends DivProps {
  /** A lock to praise instead of the game's latest. It stays on show. */
  lock?: Feats;
}

/** Themes fade a callout sooner; this is for those that do not animate. */
const SHOWN_FOR_PIECES = 3;

const featsOf = ({ lines = 0, spin, combo, backToBack, perfectClear }: Feats): (keyof typeof partsText)[] =>
  (
    [
      backToBack && 'backToBack',
      spin === 'full' ? 'spin' : spin === 'mini' ? 'miniSpin' : lines > 3 && 'quad',
      !!combo && 'combo',
      perfectClear && 'perfectClear',
    ] as const
  ).filter((feat) => !!feat);

/** Names a feat as it happens: four lines, T-spin, back-to-back, combo, perfect clear. */
export const Callout = /* @__PURE__ */ part<CalloutProps>(
  'Callout',
  function Callout({ lock: given, children, ...rest }, ref) {
    const text = useText(partsText);
    const { store } = useKit();
    const [latest, setLatest] = useState<Feats & { at: number }>();
    useStoreEvent(store, 'start', () => setLatest(undefined));
    useStoreEvent(store, 'lock', (lock) => {
      if (featsOf(lock).length) setLatest({ ...lock, at: store?.getState().stats.pieces ?? 0 });
    });
    const lock = useShown<Feats | null>(['Callout', 'lock'], given, ({ stats }) =>
      latest && stats.pieces >= latest.at && stats.pieces < latest.at + SHOWN_FOR_PIECES ? latest : null,
    );

    return (
      <div data-live={flag(!given)} {...useOuterProps('tk-callout', rest)} ref={ref}>
        {lock &&
          featsOf(lock).map((feat) => (
            <span key={`${feat} ${latest?.at}`} className="tk-feat" data-feat={feat}>
              {text(feat, { count: lock.combo ?? 0 })}
            </span>
          ))}
        {children}
      </div>
    );
  },
);
