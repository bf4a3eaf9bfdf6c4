'use client';

import { keyLabels } from '../../locales/format.js';
import { useKeyOf, useLastInput } from '../../hooks/use-devices.js';
import { useText } from '../../hooks/use-text.js';
import type { KeyMap } from '../../input/key-map.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';
import { useElement } from '../../hooks/use-element.js';
import { useKitBindings } from '../../hooks/use-kit-bindings.js';

/** The props of `KeyHints`. */
export interface KeyHintsProps extends DivProps {
  /** Changes to the default keys, to show instead of the game's. */
  keys?: KeyMap | undefined;
}

/** The keys that really work: the rule set's buttons, with the host's and the player's changes. */
export const KeyHints = part<KeyHintsProps>('KeyHints', function KeyHints({ keys, children, ...rest }, ref) {
  const text = useText();
  const element = useElement(ref);
  useLastInput(element);
  const keyOf = useKeyOf();
  const bindings = useKitBindings(keys).filter(([, codes]) => codes.length);
  return (
    <div {...useOuterProps('tk-key-hints', rest)} ref={element}>
      <dl className="tk-list">
        {bindings.map(([action, codes]) => (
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
      {children}
    </div>
  );
});
