import { useEffect, useState } from 'react';
import { GAMEPAD_PRESS, listen, stopAll } from '../../dom.js';

/** Longer than the gap between two presses of somebody who has not yet seen that they are out. */
const QUIET_MS = 1000;

/** Turns true, for good, once the game around an element has gone a moment with no key, touch or gamepad press. */
export function useHandsOff(inside: { readonly current: Element | null }): boolean {
  const [isHandsOff, setHandsOff] = useState(false);
  useEffect(() => {
    const game = inside.current?.closest<HTMLElement>('.tk-root');
    if (!game || isHandsOff) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(setHandsOff, QUIET_MS, true);
    }
    wait();
    return stopAll(
      listen(game, 'keydown', wait, true),
      listen(game, 'pointerdown', ({ pointerType }) => pointerType !== 'mouse' && wait(), true),
      listen(game, GAMEPAD_PRESS, wait),
      () => clearTimeout(timer),
    );
  }, [inside, isHandsOff]);
  return isHandsOff;
}
