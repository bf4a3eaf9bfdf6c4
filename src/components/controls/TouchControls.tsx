'use client';

import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import type { Button as GameButton, Game } from '../../engine/types.js';
import { useSeat } from '../../react/use-seat.js';
import { hasButton } from '../../input/bindings.js';
import { useSummary } from '../../react/use-selector.js';
import { useText } from '../../react/use-text.js';
import { tap } from '../../input/input-controller.js';
import type { Seat } from '../../store/session/types.js';
import { Button, focusGame, leavesFocus } from './Button.js';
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

/** The player's input controller, where a loop has made one for this seat. */
const controllerOf = (seat: Seat): Pick<Game, 'press' | 'release'> =>
  seat.session.input.controllers.get(seat.index) ?? seat.actions;

function PadButton({ seat, button, icon }: { seat: Seat; button: GameButton; icon: string }): ReactNode {
  const isDown = useRef(false);
  function press({ target, pointerId }: PointerEvent): void {
    const touched = target as Element;
    // A touch stays with the element where it began, unless it is set free to slide to the next.
    if (touched.hasPointerCapture?.(pointerId)) touched.releasePointerCapture(pointerId);
    focusGame(touched);
    isDown.current = true;
    controllerOf(seat).press(button);
  }
  const release = (): void => {
    if (isDown.current) controllerOf(seat).release(button);
    isDown.current = false;
  };
  useEffect(() => () => void (isDown.current && controllerOf(seat).release(button)), [seat, button]);

  return (
    <Button
      {...leavesFocus}
      icon={icon}
      aria-label={useText()(button)}
      data-button={button}
      tabIndex={-1}
      onPointerDown={press}
      // A hard drop cannot be taken back, so no thumb slides into one.
      onPointerOver={(event) => event.buttons && button !== 'hardDrop' && press(event)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      // A screen reader sends a click with no pointer behind it.
      onClick={({ detail }) => detail || tap(seat.actions, button)}
    />
  );
}

/** On-screen buttons for the rule set, 44 px or more in size. Several can be held at once. */
export const TouchControls = part<DivProps>(
  'TouchControls',
  function TouchControls({ children, ...rest }, ref) {
    const seat = useSeat('<TouchControls>');
    const rules = useSummary(seat, (summary) => summary.rules);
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
                hasButton(rules, button) && (
                  <PadButton key={button} seat={seat} button={button} icon={icon} />
                ),
            )}
          </div>
        ))}
        {children}
      </div>
    );
  },
);
