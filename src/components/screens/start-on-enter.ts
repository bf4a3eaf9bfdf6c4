import type { KeyboardEvent } from 'react';

/** The `onKeyDown` of a menu on a start screen, which would otherwise keep Enter to itself. */
export const startOnEnter =
  (play: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    play();
  };
