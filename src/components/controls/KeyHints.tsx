'use client';

import type { ReactNode } from 'react';
import type { Bindings } from '../../input/bindings.js';
import type { KeyMap } from '../../input/key-map.js';
import { keyLabels } from '../../locales/format.js';
import { usePartBindings } from '../../react/use-bindings.js';
import { useText } from '../../react/use-text.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';
import { useKeyboardLayout } from './use-devices.js';

/** The props of `KeyHints`. */
export interface KeyHintsProps extends DivProps {
  /** Changes to the default keys, to show instead of the game's. */
  keys?: KeyMap | undefined;
}

/** Each action that has a key, with its keys. */
export function KeyList({ bindings }: { bindings: Bindings }): ReactNode {
  const text = useText();
  const keyOf = useKeyboardLayout();
  return (
    <dl className="tk-list">
      {bindings
        .filter(([, codes]) => codes.length > 0)
        .map(([action, codes]) => (
          <div key={action} data-action={action}>
            <dt>{text(action)}</dt>
            <dd>
              {keyLabels(text, codes, keyOf).map((label) => (
                <kbd key={label} className="tk-key">
                  {label}
                </kbd>
              ))}
            </dd>
          </div>
        ))}
    </dl>
  );
}

/** The keys that really work: the rule set's buttons, with the host's and the player's changes. */
export const KeyHints = part<KeyHintsProps>('KeyHints', function KeyHints({ keys, children, ...rest }, ref) {
  const [bindings] = usePartBindings(keys);
  return (
    <div {...useOuterProps('tk-key-hints', rest)} ref={ref}>
      <KeyList bindings={bindings} />
      {children}
    </div>
  );
});
