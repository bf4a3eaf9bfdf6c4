import { useState, type ReactNode } from 'react';
import { useMenu } from '../../hooks/use-menu.js';
import { useMessages } from '../../hooks/use-messages.js';

const ACTIONS = ['restart', 'quit'] as const;
type Action = (typeof ACTIONS)[number];

interface GiveUpButtonsProps {
  /** A button for each that is given. */
  actions: Partial<Record<Action, () => void>>;
  /** Whether there is enough to lose to ask first. */
  asksFirst: boolean;
}

/**
 * Restart and Quit. The button that asked becomes Cancel, and keeps its place and the focus, so that pressing twice
 * loses nothing. The other place then holds the button that confirms.
 */
export function GiveUpButtons({ actions, asksFirst }: GiveUpButtonsProps): ReactNode {
  const words = useMessages();
  const { disabled } = useMenu();
  const [asking, setAsking] = useState<Action>();

  const offered = ACTIONS.filter((action) => actions[action]);

  function contentOf(place: Action): [label: string, onClick: (() => void) | undefined] {
    if (!asking) return [words[place], asksFirst ? () => setAsking(place) : actions[place]];
    return place === asking ? [words.cancel, () => setAsking(undefined)] : [words[asking], actions[asking]];
  }

  return (
    <div className="tk-actions tk-give-up">
      {(asking ? ACTIONS : offered).map((place) => {
        const [label, onClick] = contentOf(place);
        // `detail` counts the clicks of a double click.
        return (
          <button
            key={place}
            type="button"
            className="tk-button"
            // The Restart key presses this button, and so asks as it does.
            data-action={!asking || asking === place ? place : undefined}
            disabled={disabled}
            onClick={({ detail }) => detail > 1 || onClick?.()}
          >
            {label}
          </button>
        );
      })}
      {asking && <div role="alert">{words.giveUp}</div>}
    </div>
  );
}
