import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { useKit, useStore } from '../../hooks/context.js';
import { useSettings } from '../../hooks/use-settings.js';
import { useText } from '../../hooks/use-text.js';
import { Button, leavesFocus, PAUSE_ICON } from './Button.js';
import { part, useOuterProps, type DivProps } from './part.js';

const SPEAKER = 'M3 10v4h4l5 4V6l-5 4z';

/** Props for a button that is pressed in play. A finger that is not the only one down makes no click by itself. */
export const inPlay: ButtonHTMLAttributes<HTMLButtonElement> = {
  ...leavesFocus,
  onPointerUp: ({ pointerType, isPrimary, currentTarget }) =>
    pointerType === 'touch' && !isPrimary && currentTarget.click(),
};

/** The mute button, where there is sound. In play it is no tab stop: Tab leaves the game, which pauses it. */
export function MuteButton({ playing }: { playing: boolean }): ReactNode {
  const text = useText();
  const hostSound = useKit().root?.sound;
  const [{ sound: playerSound }, change] = useSettings();
  const muted = playerSound === false;
  return (
    (hostSound || playerSound !== undefined) && (
      <Button
        {...inPlay}
        icon={SPEAKER + (muted ? 'M17 10l4 4m0-4l-4 4' : 'M17 8a6 6 0 0 1 0 8')}
        aria-label={text('mute')}
        aria-pressed={muted}
        tabIndex={playing ? -1 : 0}
        onClick={() => change({ sound: muted })}
      />
    )
  );
}

/** What `Toolbar` shows. Pause is enabled while `playing`, which in a match is not up to one seat. */
export const ToolbarView = part<DivProps & { playing: boolean }>(
  'Toolbar',
  function ToolbarView({ playing, children, ...rest }, ref) {
    const store = useStore('<Toolbar>');
    return (
      <div {...useOuterProps('tk-toolbar', rest)} ref={ref}>
        <Button
          {...inPlay}
          icon={PAUSE_ICON}
          aria-label={useText()('pause')}
          tabIndex={-1}
          disabled={!playing}
          onClick={() => store.getState().actions.pause()}
        />
        <MuteButton playing={playing} />
        {children}
      </div>
    );
  },
);
