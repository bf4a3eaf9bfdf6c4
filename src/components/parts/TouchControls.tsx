'use client';

import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import type { Button as GameButton } from '../../engine/types.js';
import { useStore } from '../../hooks/context.js';
import { useBindings } from '../../hooks/use-bindings.js';
import { useText } from '../../hooks/use-text.js';
import { tap } from '../../input/controls.js';
import { handsOf } from '../../store/hands.js';
import type { GameStore } from '../../store/types.js';
import { Button, focusGame, leavesFocus } from '../shared/Button.js';
import { part, useOuterProps, type DivProps } from '../shared/part.js';

/** One pad for each thumb. */
const PADS: Partial<Record<GameButton, string>>[] = [
  {
    left: 'M15 5l-7 7 7 7',
    right: 'M9 5l7 7-7 7',
    softDrop: 'M5 9l7 7 7-7',
    hold: 'M4 8h15l-4-4M20 16H5l4 4',
  },
  {
    rotateCcw: 'M5 4v5h5M5 9a8 8 0 1 1 0 6',
    rotateCw: 'M19 4v5h-5M19 9a8 8 0 1 0 0 6',
    hardDrop: 'M12 3v12m-6-5l6 6 6-6M5 21h14',
  },
];

function PadButton({
  store,
  button,
  icon,
}: {
  store: GameStore;
  button: GameButton;
  icon: string;
}): ReactNode {
  const isDown = useRef(false);
  function pushDown({ target, pointerId }: PointerEvent): void {
    const touched = target as Element;
    // A touch stays with the element where it began, unless it is set free to slide to the next.
    if (touched.hasPointerCapture?.(pointerId)) touched.releasePointerCapture(pointerId);
    focusGame(touched);
    isDown.current = true;
    handsOf(store).press(button);
  }
  const letGo = (): void => {
    if (isDown.current) handsOf(store).release(button);
    isDown.current = false;
  };
  useEffect(() => () => void (isDown.current && handsOf(store).release(button)), [store, button]);

  return (
    <Button
      {...leavesFocus}
      icon={icon}
      aria-label={useText()(button)}
      data-button={button}
      tabIndex={-1}
      onPointerDown={pushDown}
      // A hard drop cannot be taken back, so no thumb slides into one.
      onPointerOver={(event) => event.buttons && button !== 'hardDrop' && pushDown(event)}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
      // A screen reader sends a click with no pointer behind it.
      onClick={({ detail }) => detail || tap(store, button)}
    />
  );
}

/** On-screen buttons for the rule set, 44 px or more in size. Several can be held at once. */
export const TouchControls = part<DivProps>(
  'TouchControls',
  function TouchControls({ children, ...rest }, ref) {
    const store = useStore('<TouchControls>');
    const actions = useBindings(store, undefined).map(([action]) => action);
    return (
      <div
        role="group"
        aria-label={useText()('touchControls')}
        {...useOuterProps('tk-touch-controls', rest)}
        ref={ref}
      >
        {PADS.map((pad, index) => (
          <div key={index} className="tk-pad">
            {(Object.entries(pad) as [GameButton, string][]).map(
              ([button, icon]) =>
                actions.includes(button) && (
                  <PadButton key={button} store={store} button={button} icon={icon} />
                ),
            )}
          </div>
        ))}
        {children}
      </div>
    );
  },
);
